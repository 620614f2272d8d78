// The review of a finished game.

import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { loadAssets } from "../pages/assets.js";
import { askForReview } from "./ask.js";
import { gridReview } from "./grid-review.js";
import { hangmanReview } from "./hangman-review.js";
import { keepSkill } from "./skills.js";

/**
 * Returns an element that is filled with the review when the coach replies.
 * @param {string} record
 * @param {string} lang
 * @param {string} [own]
 */
export function reviewOf(record, lang, own) {
  const body = h("div", { class: "form review" }, h("p", { "aria-live": "polite" }, t("hint-thinking")));
  const draw = async () => {
    const [{ result, problem }] = await Promise.all([askForReview(record, own), loadAssets()]);
    if (!result) return fill(body, h("p", { role: "alert" }, problem));
    if (!own) keepSkill(record, result);
    fill(body, ...("grid" in result ? gridReview(result.grid, lang) : hangmanReview(result.hangman)));
  };
  draw().catch(() => fill(body, h("p", { role: "alert" }, t("hint-unavailable"))));
  return body;
}
