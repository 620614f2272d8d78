// Draws the review of a game of Hangman.

import { h } from "../dom.js";
import { t } from "../messages.js";
import { table } from "../pages/page.js";
import { dials, exactFigures, tiles, turnCard, wordList } from "./pieces.js";

/** @import { HangmanReview, LetterTurn } from "../../generated/types.js" */

/** @param {HangmanReview} review */
export function hangmanReview({ word, turns, scores, fatal, line, proved }) {
  const lost = fatal === null ? undefined : turns[fatal];
  const missed = line.filter(([, hit]) => !hit).length;
  return [
    h("p", { class: "answer" }, h("b", {}, word)),
    dials(scores),
    lost &&
      h(
        "p",
        { class: "problem" },
        t("letter-fatal", { letter: lost.letter, odds: lost.odds, after: lost.oddsAfter }),
      ),
    h("ol", { class: "turns" }, ...turns.map(drawTurn)),
    h("h3", {}, t("review-line")),
    tiles(
      line.map(([letter]) => letter),
      line.map(([, hit]) => markOf(hit)),
    ),
    h("p", { class: "muted" }, t("letter-line", { n: missed })),
    exactFigures(
      table(
        t("letter-figures"),
        [t("letter-letter"), t("letter-held"), t("letter-chance")],
        turns.map(figures),
      ),
      h("p", { class: "muted" }, t("letter-method")),
    ),
    h("p", { class: "muted" }, t(proved ? "review-is-proved" : "letter-unproved")),
  ];
}

/** @param {boolean} hit */
function markOf(hit) {
  return hit ? "correct" : "absent";
}

/** @param {LetterTurn} turn */
function drawTurn(turn) {
  const { letter, hit, board, before, words, scores, verdict } = turn;
  return turnCard(
    h("div", { class: "letter-move" }, tiles([letter], [markOf(hit)]), h("bdi", {}, board)),
    scores,
    h("p", {}, t(`letter-${verdict}`, turn)),
    h("p", { class: "muted" }, t("letter-odds", turn)),
    wordList(t("letter-words", { n: before }), words, before),
  );
}

/** @param {LetterTurn} turn */
function figures({ letter, contains, before, odds, oddsAfter }) {
  return [letter, `${contains} / ${before}`, `${odds}% → ${oddsAfter}%`];
}
