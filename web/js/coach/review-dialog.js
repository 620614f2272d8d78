// The review, over the game that has just ended.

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
