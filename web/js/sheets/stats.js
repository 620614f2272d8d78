// Statistics, and carrying them to another device.

import { countdown, today } from "../calendar.js";
import { button, choices, download, select } from "../controls.js";
import { fill, h } from "../dom.js";
import * as engine from "../engine.js";
import { config } from "../files.js";
import { importHistory, loadHistory } from "../history.js";
import { LOCALES, explain, t } from "../messages.js";
import { MODES, setupOf, wordLanguage } from "../place.js";
import { settings } from "../settings.js";
import { chart } from "./chart.js";
import { showSheet } from "./sheet.js";

/** @import { Mode } from "../types.js" */
/** @typedef {{ mode: Mode, series: string, lang: string }} Category */

/**
 * @param {import("../place.js").Place} place
 * @param {() => unknown} imported
 */
export async function showStats({ mode, day }, imported) {
  const [{ own }] = await Promise.all([config, loadHistory()]);
  const series = day ? "daily" : settings.evil ? "evil" : "free";

  /** @type {(category: Category, message?: string) => void} */
  const show = (category, message) => {
    /** @type {(name: keyof Category, group: string, values: string[]) => HTMLElement} */
    const picker = (name, group, values) => {
      const control = select(name, category[name], choices(group, values), (value) =>
        show({ ...category, [name]: value }),
      );
      control.setAttribute("aria-label", t(`stats.${name}`));
      return control;
    };
    const note = h("p", { "aria-live": "polite" });
    const file = h("input", { type: "file", accept: ".json,application/json", hidden: true });
    file.onchange = async () => {
      const [chosen] = file.files ?? [];
      if (!chosen) return;
      show(category, await importFile(chosen));
      imported();
    };
    const save = () =>
      download("letrado.json", new Blob([engine.exportHistory()], { type: "application/json" }));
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
      h(
        "div",
        { class: "buttons" },
        button(t("stats.export"), save),
        Object.assign(
          button(t("stats.import"), () => file.click()),
          { name: "import" },
        ),
        file,
      ),
      note,
    );
    // A live region speaks only of what changes after it is on the page.
    if (message) setTimeout(() => (fill(note, message), note.scrollIntoView({ block: "nearest" })));
  };
  show({ mode, series, lang: wordLanguage() });
}

/** @param {Category} category */
function figures({ mode, series, lang }) {
  const setup = setupOf(series === "daily" ? { mode, day: "daily" } : { mode });
  const stats = engine.stats({ ...setup, lang, evil: series === "evil" }, today());
  const { played, wins, hinted, currentStreak, bestStreak } = stats;
  const numbers = { played, wins, current: currentStreak, best: bestStreak };
  const unit = mode === "hangman" ? "misses" : "attempts";
  const bars = stats.chart.map(([score, value]) => ({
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

/** @param {File} file */
async function importFile(file) {
  try {
    const { added, known, unreadable, stored } = await importHistory(await file.text());
    const skipped = unreadable ? ` ${t("import.skipped", { n: unreadable })}` : "";
    return (
      t("import.done", { added: added.length, known }) + skipped + (stored ? "" : ` ${t("import.unsaved")}`)
    );
  } catch (error) {
    return explain("import", error instanceof engine.Refused ? error.outcome : { kind: "damaged" });
  }
}
