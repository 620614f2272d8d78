// The statistics dialog, with the export and import that move a history to another device.

import { countdown } from "../calendar.js";
import { button, choices, link, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { config } from "../files.js";
import { languageChoices } from "../languages.js";
import { t, withMessages } from "../messages.js";
import { loadHistory, pastGamesOf, stats, view, wordLanguage } from "../player.js";
import { MODES } from "../titles.js";
import { downloadHistory } from "./backup.js";
import { chart } from "./chart.js";
import { showDialog } from "./dialog.js";

/** @import { Mode, Series } from "../../generated/types.js" */
/** @typedef {{ mode: Mode, series: Series, lang: string }} Category */

const FIGURES = /** @type {const} */ (["played", "wins", "current", "best"]);
const TREND_DELAY_MS = 300;

export async function showStats() {
  const [{ own }] = await Promise.all([config, loadHistory()]);
  const { mode, series, game } = view();
  show({ mode, series, lang: game?.board.setup.lang ?? wordLanguage() }, own);
}

/**
 * @param {Category} category
 * @param {boolean} own Whether the site has the host's own list, and so one language.
 * @param {string[]} report What an import has just done.
 */
function show(category, own, report = []) {
  /** @type {(name: keyof Category, values: [string, string][]) => HTMLElement} */
  const picker = (name, values) => {
    const pick = (/** @type {string} */ value) => show({ ...category, [name]: value }, own);
    const control = select(name, category[name], values, pick);
    control.setAttribute("aria-label", t(`stats-${name}`));
    return control;
  };
  const imported = async (/** @type {File} */ file) => {
    const loaded = await withMessages(import("./import.js")).catch(() => undefined);
    if (!loaded) return show(category, own, [t("game-cannot-load")]);
    const { lines, changed } = await loaded.importFile(file, category, own);
    show(changed ?? category, own, lines);
  };
  const bringPrior = async () =>
    (await import("./prior-stats.js")).showPriorStats(category, () => show(category, own));
  const note = h("div", { class: "form", "aria-live": "polite" });
  showDialog(
    t("stats-title"),
    h(
      "div",
      { class: "buttons" },
      picker(
        "mode",
        choices(MODES, (name) => `mode-${name}`),
      ),
      picker(
        "series",
        choices(["daily", "free", "evil"], (name) => `series-${name}`),
      ),
      !own && picker("lang", languageChoices("words")),
    ),
    ...figures(category),
    trendOf(category),
    h("p", {}, `${t("stats-next")} `, countdown()),
    h(
      "div",
      { class: "buttons" },
      link(t("past-title"), "#past"),
      button(t("stats-export"), downloadHistory),
      ...importControls(imported),
    ),
    category.series === "daily" && !own && h("p", {}, button(t("stats-bring-prior"), bringPrior, "small")),
    note,
  );
  // Screen readers announce only what changes after a live region is on the page, so it is filled late.
  if (report.length === 0) return;
  setTimeout(() => {
    fill(note, ...report.map((line) => h("p", {}, line)));
    note.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {Category} category */
function trendOf(category) {
  if (pastGamesOf(category, 1).length === 0) return undefined;
  const element = h("div", { class: "skill-trend" }, h("p", { class: "muted" }, t("stats-measuring")));
  const draw = async () =>
    element.isConnected && (await import("../coach/trend.js")).drawTrend(element, category);
  // The delay lets the statistics be painted first, and a quick look at them never starts the coach.
  setTimeout(() => draw().catch(() => fill(element)), TREND_DELAY_MS);
  return element;
}

/** @param {(file: File) => unknown} imported */
function importControls(imported) {
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.onchange = () => input.files?.[0] && imported(input.files[0]);
  const opener = button(t("stats-import"), () => input.click());
  opener.name = "import";
  return [opener, input];
}

/** @param {Category} category */
function figures(category) {
  const { played, wins, hinted, currentStreak, bestStreak, chart: scores, carried } = stats(category);
  const numbers = { played, wins, current: currentStreak, best: bestStreak };
  const unit = category.mode === "hangman" ? "misses" : "attempts";
  const bars = scores.map(([score, value]) => ({
    label: String(score),
    value,
    spoken: t(`stats-${unit}-bar`, { n: score, wins: value }),
  }));
  // Prior statistics have no scores, so their games are left out of the chart.
  const lost = played - wins - (carried ? carried.played - carried.wins : 0);
  const losses = {
    label: "✗",
    value: lost,
    spoken: t("stats-losses", { n: lost }),
    dull: true,
  };
  const percent = Math.round((100 * wins) / played);
  return [
    h(
      "div",
      { class: "figures" },
      ...FIGURES.map((name) =>
        h("p", {}, h("b", {}, String(numbers[name])), ` ${t(`stats-${name}`, { n: numbers[name] })}`),
      ),
    ),
    h("h3", {}, t(`stats-${unit}`)),
    chart([...bars, losses]),
    played > 0 && h("p", { class: "muted" }, t("stats-summary", { percent, hinted })),
    Boolean(carried?.played) && h("p", { class: "muted" }, t("stats-prior-games", { n: carried?.played })),
  ];
}
