// The host's pages, by address:
//
//   #            her rooms, and a new one    #CODE/projector    for the class to see
//   #list/ID     a new one on that list      #CODE/report       the results
//   #CODE        the host's desk             #CODE/host/TOKEN   gives this browser the desk

import { h as element } from "preact";
import { link } from "../controls.js";
import { fill, h } from "../dom.js";
import { loadLesson } from "../../engine/lesson.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { notice, showPage } from "../pages/page.js";
import { closeDialog } from "../dialog.tsx";
import { goOffline } from "../../storage/offline.ts";
import { Problem, Room, call, messageOf, persist } from "./api.js";
import { showCreate } from "./create.js";
import { Desk } from "./desk.js";
import { Host } from "../host.tsx";
import { hosted } from "./memory.js";
import { projector } from "./projector.js";
import { report } from "./report.js";

/** @import { Info, RoomView } from "../../../generated/types.js" */

/** Aborted when the address changes, which ends the old address's retries and its connection. */
let visit = new AbortController();

const tell = (/** @type {string} */ text) => fill(notice, text);

/** @param {string} message */
function showEnd(message) {
  showPage("narrow", h("h2", {}, message), link(t("create-title"), "#", "primary"));
}

async function follow() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [code, name, given] = location.hash.slice(1).split("/");
  showPage("narrow", h("h2", {}, t("room-connecting")));
  try {
    /** @type {Info | undefined} */
    const info = await persist(() => call("GET", "info"), tell, signal);
    if (!info) return;
    if (name === "host") return await adopt(code, given, signal);
    if (code && code !== "list") return showRoom(code, name, info, signal);
    const load = () => loadLesson().catch(() => Promise.reject(new Problem({ kind: "offline" })));
    if (await persist(load, tell, signal)) showCreate(info, name);
  } catch (error) {
    showEnd(messageOf(error));
  }
}

/**
 * Stores the token from a host's link if the server accepts it, and removes it from the address.
 * @param {string} code
 * @param {string} given
 * @param {AbortSignal} signal
 */
async function adopt(code, given = "", signal) {
  const token = given.replace(/[^0-9a-f]/g, "");
  /** @type {RoomView | undefined} */
  const view = await persist(() => call("GET", `rooms/${code}?projector=true`, token), tell, signal);
  if (!view) return;
  hosted.set(code, { token, title: view.name || code, expires: view.expires, created: view.created });
  location.replace(`#${code}`);
}

/**
 * @param {string} code
 * @param {string} name The screen: `projector`, `report`, or anything else for the desk.
 * @param {Info} info
 * @param {AbortSignal} signal
 */
function showRoom(code, name, info, signal) {
  const token = hosted.all().get(code)?.token;
  if (!token) return showEnd(t("desk-elsewhere"));
  const closed = (/** @type {Problem} */ { kind, message }) => {
    if (kind === "no-room") hosted.set(code);
    showEnd(kind === "no-room" ? t("room-gone") : message);
  };
  const linked = (/** @type {string} */ trouble) => {
    tell(trouble);
    if (!trouble) void redrawIfChanged(info, signal);
  };
  const room = new Room(
    { code, token },
    { projector: name === "projector", link: linked, closed, changed: (view) => screen.draw(view) },
  );
  signal.addEventListener("abort", () => room.leave());
  const screen =
    name === "projector" ? projector(room, info) : name === "report" ? report(room) : new Desk(room, info);
}

/**
 * Redraws the screen if the server's details have changed. After a reconnection the server may have other
 * addresses, as when hosting has begun or stopped.
 * @param {Info} info
 * @param {AbortSignal} signal
 */
async function redrawIfChanged(info, signal) {
  const fresh = await call("GET", "info").catch(() => info);
  if (!signal.aborted && JSON.stringify(fresh) !== JSON.stringify(info)) await follow();
}

function show() {
  const followNewAddress = () => {
    closeDialog();
    void follow();
  };
  void follow();
  // The site is cached, so that a reload while the server is down still opens this page, which then waits for
  // the server.
  goOffline();
  addEventListener("hashchange", followNewAddress);
  return () => removeEventListener("hashchange", followNewAddress);
}

export function HostPage() {
  return element(Host, { show, reasons: [interfaceLanguage.value] });
}
