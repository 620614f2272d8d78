// The elements that grid reviews and Hangman reviews share.

import { h, styled } from "../dom.js";
import { colon, t } from "../messages.js";

/** @import { Child } from "../dom.js" */
/** @import { Mark, Scores } from "../../generated/types.js" */

/**
 * Draws a game's skill and luck as large dials.
 * @param {Scores} scores
 */
export function dials({ skill, luck }) {
  /** @type {(name: keyof Scores, score: number) => HTMLElement} */
  const dial = (name, score) =>
    h(
      "p",
      {},
      styled(h("b", { class: "dial" }, String(score)), { share: score / 99 }),
      ` ${t(`review-${name}`)}`,
    );
  return h("div", { class: "dials" }, dial("skill", skill), luck !== null && dial("luck", luck));
}

/**
 * @param {Child} move
 * @param {Scores} scores
 * @param {Child[]} content
 */
export function turnCard(move, { skill, luck }, ...content) {
  /** @type {(name: keyof Scores, score: number) => HTMLElement} */
  const score = (name, score) => h("span", {}, t(`review-${name}`) + colon(), h("b", {}, `${score} `));
  const scores = h(
    "p",
    { class: "turn-scores" },
    score("skill", skill),
    luck !== null && score("luck", luck),
  );
  return h("li", {}, h("div", { class: "turn-head" }, move, scores), ...content);
}

/**
 * Draws letters as small tiles. A letter with no mark gets a plain tile.
 * @param {string[]} letters
 * @param {(Mark | undefined)[]} marks
 */
export function tiles(letters, marks) {
  const spoken = letters.map((letter, i) => (marks[i] ? `${letter} ${t(`mark-${marks[i]}`)}` : letter));
  const tile = (/** @type {string} */ letter, /** @type {number} */ i) =>
    h("span", { class: marks[i] && `is-${marks[i]}` }, letter);
  return h(
    "div",
    { class: "tiles", role: "img", dir: "auto", "aria-label": spoken.join(", ") },
    ...letters.map(tile),
  );
}

/**
 * Draws a list of words. A long list is folded under its summary, and a tap opens it.
 * @param {string} summary
 * @param {string[]} words
 * @param {number} count The total number of words, which may be more than `words` holds.
 */
export function wordList(summary, words, count) {
  const text = words.join(", ") + (count > words.length ? "…" : "");
  if (count <= 6) return h("p", { class: "muted" }, summary + colon() + text);
  return h("details", {}, h("summary", {}, summary), h("p", { class: "muted" }, text));
}

/** @param {Child[]} content */
export function exactFigures(...content) {
  return h(
    "details",
    { class: "exact" },
    h("summary", {}, t("review-exact")),
    h("div", { class: "form" }, ...content),
  );
}
