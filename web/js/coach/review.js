// The review of a finished game.

import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { chart } from "../sheets/chart.js";
import { showSheet } from "../sheets/sheet.js";
import { askCoach } from "./ask.js";

/**
 * @typedef {object} Turn
 * @property {string} guess
 * @property {number} before
 * @property {number} after
 * @property {string} best
 * @property {number | null} cost
 * @property {number | null} luck
 * @property {boolean} notable
 * @property {string} verdict
 *
 * @typedef {{ turns: Turn[], expected: number | null, cost: number, luck: number, grade: string }} Review
 */

/** @param {number | null} number */
const decimal = (number) =>
  Math.abs(number ?? 0).toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });

/** @param {Turn} turn */
function describe({ guess, before, after, best, cost, luck, notable, verdict }) {
  const fortune =
    notable && ` ${t(Number(luck) > 0 ? "review.lucky" : "review.unlucky", { luck: decimal(luck) })}`;
  return h(
    "li",
    {},
    h("b", {}, guess.toUpperCase()),
    h("span", { class: "muted" }, ` ${t("review.left", { before, after })}`),
    h("p", {}, t(`review.${verdict}`, { best: best.toUpperCase(), cost: decimal(cost) }), fortune),
  );
}

/** @param {Review} review */
function draw({ turns, expected, cost, luck, grade }) {
  const steps = [{ guess: t("review.start"), after: turns[0].before }, ...turns];
  const bars = steps.map(({ guess, after }, i) => ({
    label: i ? String(i) : "",
    value: after,
    spoken: `${guess}: ${after}`,
  }));
  return [
    expected !== null &&
      h(
        "div",
        {},
        h("p", {}, t("review.expected", { mean: decimal(expected) })),
        h("p", {}, h("b", {}, t("review.skill", { cost: decimal(cost) }))),
        h(
          "p",
          {},
          h("b", {}, t(luck >= 0 ? "review.luck-good" : "review.luck-bad", { luck: decimal(luck) })),
        ),
      ),
    h("h3", {}, t("review.chart")),
    chart(bars, Math.log1p),
    h("ol", { class: "turns" }, ...turns.map(describe)),
    h("p", { class: "muted" }, t(`review.is-${grade}`)),
  ];
}

/** @param {string} record */
export async function showReview(record) {
  const body = h("div", { class: "form", "aria-live": "polite" }, t("hint.thinking"));
  showSheet(t("review.title"), body);
  try {
    fill(body, ...draw(await askCoach("review", record)));
  } catch (error) {
    fill(body, error instanceof Error && error.message);
  }
}
