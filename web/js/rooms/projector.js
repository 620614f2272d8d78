// The screen that the class sees. The server sends it no letter until a round is over.

import { h } from "../dom.js";
import { t } from "../messages.js";
import { region, showPage } from "./frame.js";
import { invite } from "./invite.js";
import { answerOf, headline, progress, standings, timer } from "./pieces.js";

/** As many as can be read from the back without scrolling. */
const TOP = 10;

/**
 * @param {import("./api.js").Room} room
 * @param {import("../types.js").Info} info
 * @returns {(view: import("../types.js").RoomView) => void}
 */
export function projector(room, info) {
  const [top, body] = [region(), region()];
  const invitation = invite(room.seat.code, info, false);
  top.element.setAttribute("aria-live", "polite");
  showPage("projector", top.element, body.element);

  return (view) => {
    const { phase, round, clue, answer, players, deadline, live } = view;
    top.update([phase, round, deadline], () => [
      h("h2", {}, headline(view), " ", timer(room)),
      clue && h("p", {}, t("game.clue-is", { clue })),
      answer && answerOf(answer, view.lang),
      phase === "playing" && live && h("p", { class: "muted" }, `${t("room.code")}: ${room.seat.code}`),
    ]);
    body.update([phase, players], () => {
      if (phase === "revealed" || phase === "finished") return [standings(players.slice(0, TOP))];
      if (phase === "playing" && live) return [progress(view)];
      const arrived = h("div", {}, h("h3", {}, t("room.players", { n: players.length })), progress(view));
      return [h("div", { class: "columns" }, invitation, arrived)];
    });
  };
}
