// Draws the correction of an answer.

import { h } from "../dom.js";
import { t } from "../../ui/messages.ts";

/** @import { ComparedLetter, Correction } from "../../../generated/types.js" */

/**
 * @param {Correction} correction
 * @param {string} answer
 */
export function drawCorrection({ spelled, word, letters }, answer) {
  const isNear = letters.length > 0;
  const faults = letters.filter(({ isRight }) => !isRight).map(describe);
  return h(
    "div",
    { class: `card correction ${spelled}`, id: "correction", role: "alert" },
    spelled === "wrong" && answer.trim() && h("p", { class: "muted" }, h("s", { dir: "auto" }, answer)),
    h("p", { class: "verdict" }, t(`practice-${spelled}`)),
    isNear && h("div", { class: "compared", dir: "auto", "aria-hidden": "true" }, ...letters.map(column)),
    isNear && h("p", {}, faults.join("; ")),
    h("p", { class: isNear ? "unseen" : "word", dir: "auto" }, word),
  );
}

/**
 * Draws one letter of the comparison. A wrong letter is struck out, above the right one.
 * @param {ComparedLetter} letter
 */
function column({ typed, wanted, isRight }) {
  return h("span", { class: isRight ? "" : "fault" }, h("s", {}, isRight ? "" : typed), h("b", {}, wanted));
}

/** @param {ComparedLetter} letter */
function describe({ typed, wanted }) {
  const named = (/** @type {string} */ letter) => (letter === " " ? t("hangman-space") : `“${letter}”`);
  const key = typed && wanted ? "practice-changed" : typed ? "practice-extra" : "practice-missing";
  return t(key, { typed: named(typed), wanted: named(wanted) });
}
