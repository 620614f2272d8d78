// One row of an external game: a field for the guess, and tiles that change colour when tapped.

import { h, range } from "../dom.js";
import { t } from "../messages.js";

/**
 * Each mark's symbol and name, in the order that taps go through them.
 * @type {Map<string, import("../../generated/types.js").Mark>}
 */
const MARKS = new Map([
  ["-", "absent"],
  ["Y", "present"],
  ["G", "correct"],
]);

/**
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function wordInput(value, change) {
  const input = h("input", {
    type: "text",
    class: "word-input",
    value,
    maxlength: 20,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });
  input.oninput = () => change(input.value);
  return input;
}

/**
 * @param {import("../../generated/types.js").ExternalRow} row The row, which is edited in place.
 * @param {number} index
 * @param {() => unknown} changed
 */
export function typedRow(row, index, changed) {
  const input = wordInput(row.guess, (guess) => edit({ guess }));
  input.setAttribute("aria-label", t("external-guess", { n: index + 1 }));
  input.placeholder = t("external-guess", { n: index + 1 });
  // Enter moves to the next row. In an empty row or the last one, it asks the coach.
  input.onkeydown = (event) => {
    const next = input.parentElement?.nextElementSibling?.querySelector("input");
    if (event.key !== "Enter" || !input.value.trim() || !next) return;
    event.preventDefault();
    next.focus();
  };
  const turn = (/** @type {number} */ place) => {
    const symbols = [...MARKS.keys()];
    const next = symbols[(symbols.indexOf(row.marks[place]) + 1) % symbols.length];
    edit({ marks: row.marks.slice(0, place) + next + row.marks.slice(place + 1) });
  };
  const tiles = range(row.marks.length).map((place) =>
    h("button", { type: "button", onclick: () => turn(place) }),
  );
  const draw = () => {
    const letters = [...row.guess.trim().normalize().toUpperCase()];
    tiles.forEach((tile, place) => {
      const mark = MARKS.get(row.marks[place]) ?? "absent";
      tile.textContent = letters[place] ?? "";
      tile.disabled = !letters[place];
      tile.className = letters[place] ? `is-${mark}` : "";
      tile.setAttribute(
        "aria-label",
        letters[place] ? `${letters[place]} ${t(`mark-${mark}`)}` : t("game-blank"),
      );
    });
  };
  /** @param {Partial<typeof row>} changes */
  const edit = (changes) => {
    Object.assign(row, changes);
    // Emptying the guess also clears its colours, which applied only to that word.
    if (!row.guess.trim()) row.marks = "-".repeat(tiles.length);
    draw();
    changed();
  };
  draw();
  return h("div", { class: "typed-row" }, input, h("div", { class: "tiles" }, ...tiles));
}
