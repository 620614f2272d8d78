// What every screen with an address of its own has: its place on the page, a way back, and a line for news.

import { button, icon, link } from "../controls.js";
import { byId, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { showPage } from "./page.js";
import { clearScreen } from "../play/screen.js";
import { settings } from "../settings.js";
import { redirectMessages } from "../status.js";
import { holdTaps } from "../taps.js";

/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Listeners
 * @property {() => unknown} [changed] Another tab may have stored something.
 * @property {(event: KeyboardEvent) => unknown} [key] A key was pressed, with no dialog open.
 * @property {() => unknown} [leave] The screen is going, or the tab may be.
 * @property {() => unknown} [gone] The screen has gone.
 */

/** @type {Listeners} */
let listeners = {};
const news = h("div", { class: "news", role: "status" });
/** @type {[string, () => unknown][]} What can be undone on this screen, the latest last. */
let undoable = [];

/** @param {Listeners} next Until the screen is left. */
export function listenOnScreen(next) {
  listeners = next;
}

addEventListener("keydown", (event) => document.querySelector("dialog[open]") || listeners.key?.(event), {
  capture: true,
});

/** @param {"changed" | "leave" | "gone"} event */
export function tellScreen(event) {
  listeners[event]?.();
}

export function leaveScreen() {
  tellScreen("leave");
  tellScreen("gone");
  listeners = {};
  redirectMessages(undefined);
}

/**
 * @param {"narrow" | "desk" | "practice" | "contest-end" | ""} look
 * @param {Child[]} content
 */
export function showScreen(look, ...content) {
  clearScreen();
  byId("game").hidden = true;
  fill(news);
  undoable = [];
  redirectMessages(announce);
  showPage(look, ...content, news);
  // Its own controls let the keyboard scroll it.
  byId("page").tabIndex = -1;
  byId("page").scrollTop = 0;
  byId("page").focus({ preventScroll: true });
}

export function showStage() {
  redirectMessages(undefined);
  fill(byId("page"));
  byId("page").hidden = true;
  byId("game").hidden = false;
}

/**
 * Says what has just happened. It stays until there is other news. An undo brings up the one before.
 * @param {string} text
 * @param {() => unknown} [undo]
 */
export function announce(text, undo) {
  if (undo) undoable.push([text, undo]);
  const goBack = () => {
    holdTaps();
    fill(news);
    undoable.pop();
    undo?.();
    const earlier = undoable.pop();
    if (earlier) announce(...earlier);
  };
  const close = h(
    "button",
    { type: "button", class: "icon-button", "aria-label": t("dialog-close"), onclick: () => fill(news) },
    icon("close"),
  );
  fill(news, h("span", {}, text), undo && button(t("lists-undo"), goBack, "small"), close);
}

/**
 * @param {string} label
 * @param {string} href
 */
export function backLink(label = t("lists-title"), href = "#lists") {
  return h("p", {}, h("a", { class: "back", href }, icon("previous"), label));
}

export function backToGame() {
  return backLink(t("past-back"), `#${settings.place || "termo"}`);
}

/** @param {string} message Why the address shows nothing else. */
export function showDeadEnd(message) {
  showScreen(
    "narrow",
    h("div", { role: "alert" }, h("h2", {}, message)),
    link(t("lists-title"), "#lists"),
    link(t("game-other"), "#termo"),
  );
}

/** @param {string} hash Goes there in place of this address, so that Back skips this one. */
export function goInstead(hash) {
  location.replace(hash);
}
