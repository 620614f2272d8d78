// A player's page: who is playing, and their room as it changes.

import { h as element } from "preact";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { loadEngine } from "../../engine/module.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { notice, showPage } from "../pages/page.js";
import { closeDialog, showDialog } from "../dialog.tsx";
import { Room, messageOf } from "./api.js";
import { Host } from "../host.tsx";
import { codeIn, showJoin } from "./join.js";
import { forgetSeat, keepSeat, keptSeats, oldSeats } from "./memory.js";
import { PupilScreen } from "./pupil-screen.js";

/** @import { Problem, Seat } from "./api.js" */
/** @import { RoomView } from "../../../generated/types.js" */
/** @import { PlainId } from "../../ui/messages.ts" */

/** @type {Record<string, PlainId>} The message for each error that shuts out a player who had joined. */
const ENDINGS = { "no-room": "room-gone", "bad-token": "room-moved" };

/** @type {Room | undefined} */
let room;
/** @type {PupilScreen | undefined} */
let screen;

/**
 * Opens the room in the address. The player's token is kept in the tab's history, so it survives a reload but
 * not a new visit.
 */
function follow() {
  const code = codeIn(location.hash);
  const token = history.state?.token ?? oldSeats.all().get(code);
  if (code && token) enter({ code, token });
  else askWho(code);
}

function leave() {
  room?.leave();
  screen?.close();
  closeDialog();
}

/** @param {string} code */
function askWho(code, message = "") {
  leave();
  history.replaceState(null, "", code ? `#${code}` : location.pathname);
  showJoin(code, enter);
  fill(notice, message);
}

/** @param {Seat} seat */
function enter({ code, token }) {
  leave();
  history.replaceState({ token }, "", `#${code}`);
  showPage("narrow", h("h2", {}, t("room-connecting")));
  const closed = (/** @type {Problem} */ { kind, message }) => {
    const gone = kind === "no-room" ? [{ code, token }, ...keptSeats(code)] : [{ code, token }];
    if (kind !== "unreadable") gone.forEach(forgetSeat);
    askWho(kind === "no-room" ? "" : code, kind in ENDINGS ? t(ENDINGS[kind]) : message);
  };
  room = new Room({ code, token }, { changed, link: (message) => screen?.showLink(message), closed });
  screen = new PupilScreen(room, askToChange);
}

/** @param {RoomView} view */
function changed(view) {
  if (!room || !view.me) return;
  const { name, left } = view.me;
  const before = keptSeats(room.seat.code).find(({ token }) => token === room?.seat.token)?.name;
  keepSeat({ ...room.seat, name, room: view.name, expires: view.expires });
  if (left) return askWho(room.seat.code);
  screen?.draw(view);
  if (before && before !== name)
    showDialog(t("room-renamed", { name }), button(t("room-ok"), closeDialog, "primary"));
}

function askToChange() {
  const problem = h("p", { class: "problem", "aria-live": "polite" });
  const change = () => room?.sendOnce("POST", "/leave").catch((error) => fill(problem, messageOf(error)));
  showDialog(
    t("room-leave"),
    h("p", {}, t("room-leave-note", { name: room?.view?.me?.name })),
    room?.view?.live &&
      room.view.me?.status === "playing" &&
      h("p", { class: "problem" }, t("room-leave-warning")),
    problem,
    button(t("room-leave"), change, "primary"),
  );
}

function show() {
  loadEngine().then(follow, () => showPage("narrow", h("h2", {}, t("game-cannot-load"))));
  addEventListener("hashchange", follow);
  return () => removeEventListener("hashchange", follow);
}

export function PupilPage() {
  return element(Host, { show, reasons: [interfaceLanguage.value] });
}
