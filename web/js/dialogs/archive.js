// A calendar of past puzzles.

import { dayOf } from "../calendar.js";
import { choices, iconButton, option, select } from "../controls.js";
import { h, range, styled } from "../dom.js";
import { t } from "../messages.js";
import { results as resultsOf, today } from "../player.js";
import { MODES } from "../titles.js";
import { puzzleOn } from "../wasm/engine.js";
import { showDialog } from "./dialog.js";

/**
 * @param {import("../../generated/types.js").Mode} mode
 * @param {Date} month Any date in the month to show.
 */
export function showArchive(mode, month = new Date()) {
  const results = resultsOf(mode);
  const date = (/** @type {number} */ day, months = 0) =>
    new Date(month.getFullYear(), month.getMonth() + months, day, 12);
  const format = (/** @type {Date} */ when, /** @type {Intl.DateTimeFormatOptions} */ options) =>
    when.toLocaleDateString(document.documentElement.lang, options);
  const playable = (/** @type {Date} */ when) => (puzzleOn(dayOf(when)) ?? Infinity) <= today();

  const day = (/** @type {number} */ index) => {
    const when = date(index + 1);
    const puzzle = puzzleOn(dayOf(when)) ?? 0;
    const won = results.get(puzzle);
    const result = won ? "won" : won === false ? "lost" : "open";
    const [look, sign] = { won: ["is-correct", "✓"], lost: ["is-absent", "✗"], open: ["", ""] }[result];
    const label = t(`archive-${result}`, { date: format(when, { dateStyle: "long" }) });
    const text = String(index + 1);
    const cell = playable(when)
      ? h(
          "a",
          { class: `day ${look}`, href: `#${mode}/${puzzle}`, "aria-label": label },
          text,
          sign && h("small", { "aria-hidden": "true" }, sign),
        )
      : h("span", { class: "day" }, text);
    return styled(cell, { weekday: when.getDay() + 1 });
  };
  /** @type {(name: "previous" | "next", to: Date) => HTMLElement} */
  const step = (name, to) => {
    const control = iconButton(name, t(`archive-${name}`), () => showArchive(mode, to));
    return Object.assign(control, { name, disabled: !playable(to) });
  };
  const weekday = (/** @type {number} */ index) =>
    h(
      "span",
      { class: "muted", "aria-hidden": "true" },
      format(date(1 - date(1).getDay() + index), { weekday: "narrow" }),
    );

  showDialog(
    t("archive-title"),
    option(
      t("stats-mode"),
      select(
        "mode",
        mode,
        choices(MODES, (name) => `mode-${name}`),
        (other) => showArchive(other, month),
      ),
    ),
    h(
      "div",
      { class: "month-head" },
      step("previous", date(0)),
      h("h3", {}, format(month, { month: "long", year: "numeric" })),
      step("next", date(1, 1)),
    ),
    h("div", { class: "month" }, ...range(7).map(weekday), ...range(date(0, 1).getDate()).map(day)),
    h("p", { class: "muted" }, t("archive-note")),
  );
}
