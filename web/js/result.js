// What takes the keyboard's place when a solo game is over.

import { takeStep } from "./address.js";
import { countdown } from "./calendar.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { colon, t, withMessages } from "./messages.js";
import { gameRecord, shareText } from "./player.js";
import { settings } from "./settings.js";
import { shareButtons } from "./share.js";
import { showBackup } from "./dialogs/backup.js";
import { linkedSite } from "./site-address.js";
import { flash } from "./status.js";
import { labelOf, titleOf } from "./titles.js";
import { isSingleFile, siteUrl } from "./transport/network.js";

/** @import { Ending, GameView } from "../generated/types.js" */

/**
 * @param {GameView} game
 * @param {Ending} ending
 */
export function resultOf(game, ending) {
  const { lang } = game.board.setup;
  const text = () => {
    const key = ending.countsMisses ? "share-misses" : "share-attempts";
    const site = linkedSite() || (isSingleFile ? "" : siteUrl(""));
    return (
      t(key, { title: titleOf(game), result: shareText() }) + (site && `\n\n${site}#${ending.shareAddress}`)
    );
  };
  const next = game.step && button(labelOf(game.step), takeStep, "primary");
  const review = ending.canReview && reviewButton(gameRecord(), lang);
  return [
    meaningsOf(ending, lang),
    streakOf(ending),
    // The secondary buttons are grouped, so that they wrap onto a new line together.
    h(
      "div",
      { class: "buttons" },
      next,
      h("div", { class: "buttons" }, review, ...shareButtons(text, flash)),
    ),
  ];
}

/** The button that opens the advice on backups. It is shown until the player has read that once. */
export function backupButton() {
  if (settings.backupAdvised) return undefined;
  return button(t("backup-offer"), showBackup, "small");
}

/**
 * @param {Ending} ending
 * @param {string} lang
 */
export function meaningsOf({ meanings }, lang) {
  const lines = meanings.map(({ word, text, emoji }) =>
    h(
      "p",
      { lang },
      emoji && h("span", { "aria-hidden": "true" }, `${emoji} `),
      h("b", {}, h("bdi", {}, word)),
      colon() + text,
    ),
  );
  // The list may scroll, now or once the phone is turned, so a keyboard must reach it.
  return lines.length > 0 && h("div", { class: "meanings", tabindex: 0 }, ...lines);
}

/** @param {Ending} ending */
function streakOf({ streak, outsideStreak, nextAtMidnight }) {
  const facts = [
    streak !== null && h("b", {}, t("result-streak", { n: streak })),
    outsideStreak && h("span", {}, t("result-outside-streak")),
    nextAtMidnight && h("span", {}, `${t("result-next")} `, countdown()),
  ];
  return facts.some(Boolean) && h("p", { class: "muted streak" }, ...facts);
}

/**
 * @param {string} record
 * @param {string} lang
 * @param {string} [own] The words of one of "my lists", if the game is from it.
 */
export function reviewButton(record, lang, own) {
  return button(t("review-title"), async () => {
    const review = await withMessages(import("./coach/review-dialog.js")).catch(() =>
      flash(t("hint-unavailable")),
    );
    review?.showReview(record, lang, own);
  });
}
