// Draws how many of a list's words are new, being learned and known.

import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { countsOf } from "./progress.js";

/** @import { Assignment } from "../../../generated/types.js" */

const KINDS = /** @type {const} */ (["new", "learning", "known"]);

/**
 * Draws the counts large, with when the next review is due. The element is filled once the log of answers has
 * been read.
 * @param {Assignment} assignment
 */
export function countsBoard(assignment) {
  const element = h("div", { class: "standing" });
  void countsOf(assignment).then((counts) => {
    const { due, wait } = counts;
    const figure = (/** @type {typeof KINDS[number]} */ kind) =>
      h("p", {}, h("b", {}, String(counts[kind])), ` ${t(`practice-${kind}`, { n: counts[kind] })}`);
    const next = due > 0 ? t("practice-due", { n: due }) : wait && t("practice-wait", { n: wait });
    fill(element, h("div", { class: "figures" }, ...KINDS.map(figure)), next ? h("p", {}, next) : "");
  });
  return element;
}

/**
 * Draws the counts of new, learning and known words on one line.
 * @param {Assignment} assignment
 */
export function countsLine(assignment) {
  const element = h("span", { class: "muted counts" });
  void countsOf(assignment).then((counts) => {
    const figures = KINDS.map((kind) => `${counts[kind]} ${t(`practice-${kind}`, { n: counts[kind] })}`);
    fill(element, figures.join(" · "));
  });
  return element;
}
