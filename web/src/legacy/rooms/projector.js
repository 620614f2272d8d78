// The screen that the class sees. The server sends it no letter until a round is over.

import { h } from "../dom.js";
import { colon, t } from "../../ui/messages.ts";
import { region, showPage } from "../pages/page.js";
import { invite } from "./invite.js";
import { answerOf, blanksOf, headline, progress, standings, timer } from "./pieces.js";

/** How many players the standings show: as many as fit unscrolled and can be read from the back. */
const TOP = 10;

/**
 * @param {import("./api.js").Room} room
 * @param {import("../../../generated/types.js").Info} info
 */
export function projector(room, info) {
  const [top, body] = [region(), region()];
  const invitation = invite(room.seat.code, info, false);
  top.element.setAttribute("aria-live", "polite");
  showPage("projector", top.element, body.element);

  const draw = (/** @type {import("../../../generated/types.js").RoomView} */ view) => {
    const { phase, round, clue, blanks, answer, players, deadline, live } = view;
    top.update([phase, round, deadline], () => [
      h("h2", {}, headline(view), " ", timer(room)),
      !blanks && !answer && h("p", { class: "room-name" }, view.name),
      clue && h("p", { class: clue.length > 90 ? "round-clue long" : "round-clue", dir: "auto" }, clue),
      blanks && blanksOf(blanks),
      answer && answerOf(answer, view.lang),
      phase === "playing" && live && h("p", {}, t("room-code") + colon() + room.seat.code),
    ]);
    body.update([phase, players], () => {
      if (phase === "revealed" || phase === "finished") return [standings(players.slice(0, TOP))];
      if (phase === "playing" && live) return [progress(view)];
      const arrived = h("div", {}, h("h3", {}, t("room-players", { n: players.length })), progress(view));
      return [h("div", { class: "columns" }, invitation, arrived)];
    });
  };
  return { draw };
}
