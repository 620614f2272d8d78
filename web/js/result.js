// What takes the keyboard's place when a solo game is over.

import { countdown } from "./calendar.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import * as engine from "./engine.js";
import { siteUrl } from "./files.js";
import { meaningsOf } from "./meanings.js";
import { t } from "./messages.js";
import { titleOf } from "./place.js";
import { settings } from "./settings.js";
import { shareButtons } from "./share.js";
import { tell } from "./status.js";

/**
 * @param {string} record
 * @param {HTMLElement} next The way on to another game.
 * @param {boolean} waits Whether the next puzzle is still to come.
 */
export function resultOf(record, next, waits) {
  const view = engine.view(record);
  const { mode, list, puzzle } = view.setup;
  const address = list ? `${siteUrl("")}#${mode}${puzzle ? `/${puzzle}` : ""}` : location.href;
  const text = () =>
    `Letrado · ${titleOf(view.setup)} ${engine.share(record, settings.contrast)}\n\n${address}`;
  const review = () =>
    import("./coach/review.js").then(
      ({ showReview }) => showReview(record),
      () => tell(t("hint.unavailable")),
    );
  const lesser = [view.grid && list && button(t("review.title"), review), ...shareButtons(text, tell)];
  return [
    meaningsOf(view),
    waits && h("p", { class: "muted" }, `${t("stats.next")} `, countdown()),
    // The lesser buttons wrap together.
    h("div", { class: "buttons" }, next, h("div", { class: "buttons" }, ...lesser)),
  ];
}
