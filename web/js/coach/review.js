// The review of a finished game.

import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { chart } from "../sheets/chart.js";
import { showSheet } from "../sheets/sheet.js";
import { capitals } from "../wasm/engine.js";
import { askForReview } from "./ask.js";

/** @import { Review, Turn } from "../types.js" */

/** @param {number | null} number */
const decimal = (number) =>
  Math.abs(number ?? 0).toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });

/**
 * @param {Turn} turn
 * @param {string} lang
 */
function describe({ guess, before, after, best, cost, luck, notable, verdict }, lang) {
  const fortune =
    notable && ` ${t(Number(luck) > 0 ? "review.lucky" : "review.unlucky", { luck: decimal(luck) })}`;
  return h(
    "li",
    {},
    h("b", {}, capitals(lang, guess)),
    h("span", { class: "muted" }, ` ${t("review.left", { before, after })}`),
    h("p", {}, t(`review.${verdict}`, { best: capitals(lang, best), cost: decimal(cost) }), fortune),
  );
}

/**
 * @param {Review} review
 * @param {string} lang
 */
function draw({ turns, expected, cost, luck, grade }, lang) {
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
          h("b", {}, t(Number(luck) >= 0 ? "review.luck-good" : "review.luck-bad", { luck: decimal(luck) })),
        ),
      ),
    h("h3", {}, t("review.chart")),
    chart(bars, Math.log1p),
    h("ol", { class: "turns" }, ...turns.map((turn) => describe(turn, lang))),
    h("p", { class: "muted" }, t(`review.is-${grade}`)),
  ];
}

/**
 * @param {string} record
 * @param {string} lang
 */
export async function showReview(record, lang) {
  const body = h("div", { class: "form", "aria-live": "polite" }, t("hint.thinking"));
  showSheet(t("review.title"), body);
  const { result, problem } = await askForReview(record);
  fill(body, ...(result ? draw(result, lang) : [problem]));
}
