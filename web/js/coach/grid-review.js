// Draws the review of a game on a grid.

import { h, svg } from "../dom.js";
import { t, twoPlaces } from "../messages.js";
import { table } from "../pages/page.js";
import { cells } from "../wasm/engine.js";
import { dials, exactFigures, tiles, turnCard, wordList } from "./pieces.js";

/** @import { CoachMove, Groups, GridReview, Split, Turn } from "../../generated/types.js" */

/** A chart has room for at least this many groups, so that a few groups do not look like many. */
const FEWEST_SLOTS = 16;

/**
 * @param {GridReview} review
 * @param {string} lang
 */
export function gridReview(review, lang) {
  const { turns, scores, line, familiar, grade } = review;
  const isSeveral = turns[0].splits.length > 1;
  return [
    dials(scores),
    h("ol", { class: "turns" }, ...turns.map((turn) => drawTurn(turn, isSeveral, lang))),
    h("p", { class: "muted" }, t("review-groups-note")),
    h("h3", {}, t("review-line")),
    h("div", { class: "coach-line" }, ...line[0].marks.map((_, board) => drawLine(line, board, lang))),
    exactFigures(...figures(review, lang), h("p", { class: "muted" }, t("review-method"))),
    h(
      "p",
      { class: "muted" },
      t(`review-is-${grade === "gamble" ? "found" : grade}`),
      familiar && ` ${t("review-familiar")}`,
    ),
  ];
}

/**
 * @param {Turn} turn
 * @param {boolean} isSeveral Whether the game has several boards.
 * @param {string} lang
 */
function drawTurn(turn, isSeveral, lang) {
  const { scores, splits, boards, slight, verdict, notable, luck, ignored } = turn;
  const guess = cells(lang, turn.guess);
  const best = cells(lang, turn.best).join("");
  const fortune = notable && ` ${t(Number(luck) > 0 ? "review-lucky" : "review-unlucky")}`;
  const board = (/** @type {Split} */ split, /** @type {number} */ index) => [
    isSeveral &&
      h(
        "div",
        { class: "turn-head" },
        h("b", {}, t("game-board", { n: split.board })),
        tiles(guess, split.marks),
      ),
    ...drawSplit(split, boards[index], guess.join(""), best),
  ];
  return turnCard(
    tiles(guess, isSeveral ? [] : splits[0].marks),
    scores,
    h("p", {}, t(`review-${slight ? "slight" : verdict}`, { best }), fortune),
    ignored && h("p", { class: "problem" }, t(`ignored-${ignored.kind}`, ignored)),
    ...splits.flatMap(board),
  );
}

/**
 * @param {Split} split
 * @param {[number, number]} counts
 * @param {string} guess
 * @param {string} best
 */
function drawSplit({ marks, words, groups, bestGroups }, [before, n], guess, best) {
  const both = bestGroups ? [groups, bestGroups] : [groups];
  const scale = {
    slots: Math.max(FEWEST_SLOTS, ...both.map(({ sizes }) => sizes.length)),
    tallest: Math.max(...both.map(({ sizes }) => sizes[0])),
  };
  const isSolved = marks.every((mark) => mark === "correct");
  return [
    ...(before > 1 ? both.map((groups, index) => drawGroups(index ? best : guess, groups, scale)) : []),
    !isSolved && wordList(t(n === before ? "review-none-gone" : "review-left", { before, n }), words, n),
  ];
}

/**
 * @param {string} word
 * @param {Groups} groups
 * @param {{ slots: number, tallest: number }} scale
 */
function drawGroups(word, { sizes, secret, possible }, { slots, tallest }) {
  const bar = (/** @type {number} */ size, /** @type {number} */ index) => {
    const height = Math.max(size / Math.max(tallest, 3), 0.05);
    return svg("rect", {
      class: index === secret ? "secret" : "",
      x: index,
      y: 1 - height,
      width: 0.8,
      height,
    });
  };
  const frame = { viewBox: `0 0 ${slots} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const facts = t("review-groups", { n: sizes.length, largest: sizes[0] });
  return h(
    "div",
    { class: "groups" },
    h("p", {}, h("b", {}, word), ` ${facts}`, possible && `; ${t("review-possible")}`),
    svg("svg", frame, ...sizes.map(bar)),
  );
}

/**
 * @param {CoachMove[]} line
 * @param {number} board
 * @param {string} lang
 */
function drawLine(line, board, lang) {
  return h(
    "div",
    {},
    ...line.map(({ guess, marks }) => marks[board] && tiles(cells(lang, guess), marks[board])),
  );
}

/**
 * @param {GridReview} review
 * @param {string} lang
 */
function figures({ turns, expected, cost, luck }, lang) {
  /** @type {(figure: number | null, signDisplay: "auto" | "exceptZero") => string} */
  const shown = (figure, signDisplay) =>
    figure?.toLocaleString(document.documentElement.lang, { minimumFractionDigits: 3, signDisplay }) ?? "–";
  const row = (/** @type {Turn} */ turn) => [
    cells(lang, turn.guess).join(""),
    shown(turn.cost, "auto"),
    shown(turn.luck, "exceptZero"),
  ];
  const headings = [t("review-guess"), t("review-cost-heading"), t("review-luck")];
  const sentences =
    expected === null
      ? []
      : [
          t("review-expected", { n: twoPlaces(expected) }),
          t("review-cost", { n: twoPlaces(Number(cost)) }),
          t(Number(luck) >= 0 ? "review-luck-good" : "review-luck-bad", {
            n: twoPlaces(Math.abs(Number(luck))),
          }),
        ];
  return [
    sentences.length > 0 && h("p", {}, sentences.join(" ")),
    table(t("review-in-guesses"), headings, turns.map(row)),
  ];
}
