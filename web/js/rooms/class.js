// The host's pages, by address:
//
//   #          a new room        #CODE/projector   for the class to see
//   #CODE      the host's desk   #CODE/report      the results

import { link } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { closeSheet } from "../sheets/sheet.js";
import { Room, call, messageOf } from "./api.js";
import { showCreate } from "./create.js";
import { desk } from "./desk.js";
import { notice, showPage, start } from "./frame.js";
import { hosted } from "./memory.js";
import { projector } from "./projector.js";
import { report } from "./report.js";

/** @type {Room | undefined} */
let room;

/** @param {string} message */
function showEnd(message) {
  showPage("narrow", h("h2", {}, message), link(t("create.title"), "#", "primary"));
}

async function follow() {
  room?.leave();
  const [code, name] = location.hash.slice(1).split("/");
  try {
    const info = await call("GET", "info");
    if (!code) return showCreate(info);
    const token = hosted.all().get(code)?.token;
    if (!token) return showEnd(t("desk.elsewhere"));
    const screen = name === "projector" ? projector : name === "report" ? report : desk;
    const closed = (/** @type {import("./api.js").Problem} */ problem) => {
      if (problem.kind === "no-room") hosted.set(code);
      showEnd(problem.message);
    };
    room?.leave();
    const listener = {
      projector: screen === projector,
      link: (/** @type {string} */ text) => fill(notice, text),
      closed,
    };
    room = new Room({ code, token }, { ...listener, changed: (view) => draw(view) });
    const draw = screen(room, info);
  } catch (error) {
    showEnd(messageOf(error));
  }
}

addEventListener("hashchange", () => {
  closeSheet();
  void follow();
});
await start(follow);
