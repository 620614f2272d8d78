// What all the screens in router.js share: showing and leaving a screen, a link back, and a line that reports
// what has just happened.

import { button, icon, link } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { page } from "../host.tsx";
import * as stage from "../stage.tsx";
import { showPage } from "./page.js";
import { holdTaps } from "../../ui/taps.ts";

/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Listeners
 * @property {() => unknown} [changed] Another tab may have stored something.
 * @property {(event: KeyboardEvent) => unknown} [key] A key was pressed, with no dialog open.
 * @property {() => unknown} [leave] The screen is about to be left, or the tab is hidden or closing.
 * @property {() => unknown} [gone] The screen has been left.
 */

/** @type {Listeners} */
let listeners = {};
const news = h("div", { class: "news", role: "status" });
/** @type {[string, () => unknown][]} What can be undone on this screen, the latest last. */
let undoable = [];

/** @param {Listeners} next The listeners, which stay in force until the screen is left. */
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
}

/**
 * @param {"narrow" | "desk" | "practice" | "contest-end" | ""} look
 * @param {Child[]} content
 */
export function showScreen(look, ...content) {
  stage.close();
  fill(news);
  undoable = [];
  showPage(look, ...content, news);
  // The page needs no tab stop, since keys can scroll it from any of the screen's controls.
  page.tabIndex = -1;
  page.scrollTop = 0;
  page.focus({ preventScroll: true });
}

export function showStage() {
  fill(page);
  page.hidden = true;
}

/**
 * Shows what has just happened, until another announcement replaces it. After an undo, the previous
 * announcement that can be undone is shown again.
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

/** @param {string} message Why the address shows nothing else. */
export function showDeadEnd(message) {
  showScreen(
    "narrow",
    h("div", { role: "alert" }, h("h2", {}, message)),
    link(t("lists-title"), "#lists"),
    link(t("game-other"), "#termo"),
  );
}

/**
 * Goes to `hash` in place of the current address, so that Back skips the current one.
 * @param {string} hash
 */
export function goInstead(hash) {
  location.replace(hash);
}
