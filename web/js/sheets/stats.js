// Statistics, and carrying them to another device.

import { countdown } from "../calendar.js";
import { button, choices, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { config } from "../files.js";
import { LOCALES, t } from "../messages.js";
import { loadHistory, stats, view, wordLanguage } from "../player.js";
import { MODES } from "../titles.js";
import { downloadHistory } from "./backup.js";
import { chart } from "./chart.js";
import { importFile } from "./import.js";
import { showSheet } from "./sheet.js";

/** @import { Mode, Series } from "../types.js" */
/** @typedef {{ mode: Mode, series: Series, lang: string }} Category */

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
  /** @type {(name: keyof Category, group: string, values: string[]) => HTMLElement} */
  const picker = (name, group, values) => {
    const pick = (/** @type {string} */ value) => show({ ...category, [name]: value }, own);
    const control = select(name, category[name], choices(group, values), pick);
    control.setAttribute("aria-label", t(`stats.${name}`));
    return control;
  };
  const imported = async (/** @type {File} */ file) => {
    const { lines, changed } = await importFile(file, category, own);
    show(changed ?? category, own, lines);
  };
  const note = h("div", { class: "form", "aria-live": "polite" });
  showSheet(
    t("stats.title"),
    h(
      "div",
      { class: "buttons" },
      picker("mode", "mode", MODES),
      picker("series", "series", ["daily", "free", "evil"]),
      !own && picker("lang", "language", Object.keys(LOCALES)),
    ),
    ...figures(category),
    h("p", {}, `${t("stats.next")} `, countdown()),
    h("div", { class: "buttons" }, button(t("stats.export"), downloadHistory), ...importControls(imported)),
    note,
  );
  // A live region speaks only of what changes after it is on the page.
  if (report.length === 0) return;
  setTimeout(() => {
    fill(note, ...report.map((line) => h("p", {}, line)));
    note.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {(file: File) => unknown} imported */
function importControls(imported) {
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.onchange = () => input.files?.[0] && imported(input.files[0]);
  const opener = button(t("stats.import"), () => input.click());
  opener.name = "import";
  return [opener, input];
}

/** @param {Category} category */
function figures(category) {
  const { played, wins, hinted, currentStreak, bestStreak, chart: scores } = stats(category);
  const numbers = { played, wins, current: currentStreak, best: bestStreak };
  const unit = category.mode === "hangman" ? "misses" : "attempts";
  const bars = scores.map(([score, value]) => ({
    label: String(score),
    value,
    spoken: t(`stats.${unit}-bar`, { n: score, wins: value }),
  }));
  const losses = {
    label: "✗",
    value: played - wins,
    spoken: t("stats.losses", { n: played - wins }),
    dull: true,
  };
  const percent = Math.round((100 * wins) / played);
  return [
    h(
      "div",
      { class: "figures" },
      ...Object.entries(numbers).map(([name, n]) =>
        h("p", {}, h("b", {}, String(n)), ` ${t(`stats.${name}`, { n })}`),
      ),
    ),
    h("h3", {}, t(`stats.${unit}`)),
    chart([...bars, losses]),
    played > 0 && h("p", { class: "muted" }, t("stats.summary", { percent, hinted })),
  ];
}
