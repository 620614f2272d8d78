// What reviews of both kinds are drawn with.

import { h, styled } from "../dom.js";
import { colon, t } from "../messages.js";

/** @import { Child } from "../dom.js" */
/** @import { Mark, Scores } from "../../generated/types.js" */

/**
 * A game's two scores, large.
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
 * Small tiles. A place with no mark is a plain one.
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
 * Words, one tap away.
 * @param {string} summary
 * @param {string[]} words
 * @param {number} count There may be more than are listed.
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
