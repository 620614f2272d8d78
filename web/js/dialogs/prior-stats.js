// The dialog for entering prior statistics: a streak and totals from another site.

import { causeOf } from "../cause.js";
import { button, option, toggle } from "../controls.js";
import { fill, h } from "../dom.js";
import { languageName } from "../languages.js";
import { t } from "../messages.js";
import { loadAssets } from "../pages/assets.js";
import { send, stats, today } from "../player.js";
import { showDialog } from "./dialog.js";

/** @import { PriorStatsError } from "../../generated/types.js" */

const FIGURES = /** @type {const} */ (["played", "wins", "streak", "best"]);

/**
 * @param {import("./stats.js").Category} category The category of a daily game.
 * @param {() => unknown} goBack
 */
export async function showPriorStats(category, goBack) {
  await loadAssets();
  const { mode, lang } = category;
  const { carried } = stats(category);
  // Other sites show the wins as a percentage.
  const shown = carried && { ...carried, wins: Math.round((100 * carried.wins) / (carried.played || 1)) };
  const inputs = FIGURES.map((name) =>
    h("input", {
      type: "text",
      class: "figure-input",
      name,
      inputmode: "numeric",
      value: shown?.[name] ?? "",
      autocomplete: "off",
    }),
  );
  const problem = h("p", { class: "problem", "aria-live": "polite" });
  // When prior statistics are corrected, they keep the day on which they were first entered.
  let puzzle = carried?.streak ? carried.puzzle : today() - 1;
  const isOfAnEarlierDay = puzzle < today() - 1;
  const save = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!inputs[0].value.trim()) return fill(problem, t("prior-blank"));
    const numbers = inputs.map(({ value }) => wholeNumber(value));
    if (numbers.some(Number.isNaN)) return fill(problem, t("prior-not-a-number"));
    const [played, percent, streak, best] = numbers;
    const wins = Math.round((played * percent) / 100);
    const entered = {
      time: Date.now(),
      mode,
      lang,
      puzzle: Math.max(puzzle, 1),
      played,
      wins,
      streak,
      best: best || streak,
    };
    try {
      send((player) => player.setPriorStats(JSON.stringify(entered)));
    } catch (error) {
      /** @type {PriorStatsError} */
      const { kind } = causeOf(error);
      return fill(problem, t(`prior-${kind}`));
    }
    goBack();
  };
  showDialog(
    t("prior-title"),
    h("p", {}, t("prior-note", { game: `${t(`mode-${mode}`)} · ${languageName(lang)}` })),
    h(
      "form",
      { class: "form", onsubmit: save },
      ...FIGURES.map((name, index) => option(t(`prior-${name}-label`), inputs[index])),
      isOfAnEarlierDay
        ? h("p", { class: "muted" }, t("prior-as-then", { n: today() - puzzle }))
        : option(
            t("prior-today"),
            toggle("today", puzzle === today(), (on) => (puzzle = today() - Number(!on))),
          ),
      problem,
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "button primary" }, t("prior-save")),
        button(t("prior-cancel"), goBack),
      ),
    ),
  );
}

/** @param {string} text Empty text counts as 0. Thousands may have a separator, as in `1.204`. */
function wholeNumber(text) {
  return /^(\d{0,5}|\d{1,2}[., ]\d{3}) ?%?$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : NaN;
}
