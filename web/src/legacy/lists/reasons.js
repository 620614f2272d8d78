// Why a list cannot be played, and why one of its rows is left out.

import { causeOf } from "../../engine/module.ts";
import { t } from "../../ui/messages.ts";

/** @import { ListError, Reason, RowProblem } from "../../../generated/types.js" */

/** @param {unknown} error The error that the lesson module threw. */
export function whyUnplayable(error) {
  /** @type {ListError} */
  const { kind } = causeOf(error);
  return t(`unplayable-${kind}`);
}

/**
 * @param {RowProblem} problem
 * @param {string} [aside] The reader's reason for setting the row aside, if it did.
 */
export function whyLeftOut(problem, aside) {
  if (problem.kind !== "aside") return t(`skip-${problem.kind}`, problem);
  return t(`skip-${/** @type {Reason["kind"]} */ (aside)}`, {});
}
