// Shows the review of the game that has just ended, in a dialog.

import { t } from "../messages.js";
import { showDialog } from "../dialogs/dialog.js";
import { reviewOf } from "./review.js";

/**
 * @param {string} record
 * @param {string} lang
 * @param {string} [own] The words of one of "my lists", if the game is from it.
 */
export function showReview(record, lang, own) {
  showDialog(t("review-title"), reviewOf(record, lang, own));
}
