// A page of text and forms, shown in place of the game's stage. Rooms and "my lists" both use it.

import { fill, h } from "../dom.js";
import { page } from "../host.tsx";
import { holdTaps } from "../../ui/taps.ts";

/** @import { Child } from "../dom.js" */

/** A line for errors and for the state of the connection, on every page. */
export const notice = h("p", { class: "problem", "aria-live": "polite" });

/**
 * @param {"narrow" | "desk" | "practice" | "contest-end" | "projector" | ""} look
 * @param {Child[]} content
 */
export function showPage(look, ...content) {
  holdTaps();
  page.className = `page ${look}`;
  page.hidden = false;
  // The page must be focusable for keys to scroll it, since it may hold no controls.
  page.tabIndex = 0;
  fill(notice);
  fill(page, notice, ...content);
}

/**
 * @param {string} heading
 * @param {Child[]} content
 */
export function card(heading, ...content) {
  return h("section", { class: "card" }, h("h3", {}, heading), ...content);
}

/** @param {Child[]} content */
export function buttons(...content) {
  return h("div", { class: "buttons" }, ...content);
}

/**
 * An element that is redrawn only when what it shows has changed, so that a button is not swapped
 * in the middle of a click while the class plays on. A named control keeps the focus.
 * @param {string} look
 */
export function region(look = "") {
  const element = h("div", { class: look });
  let shown = "";
  /** @type {(data: unknown, draw: () => Child[]) => void} */
  const update = (data, draw) => {
    if (shown === JSON.stringify(data)) return;
    shown = JSON.stringify(data);
    const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    fill(element, ...draw());
    const same = [...element.querySelectorAll("[name]")].find(
      (control) => control.getAttribute("name") === focused,
    );
    if (same instanceof HTMLElement) same.focus();
  };
  return { element, update };
}

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | number)[][]} rows The first cell of each is its heading.
 */
export function table(caption, headings, rows) {
  const row = (/** @type {(string | number)[]} */ [first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, String(first)), ...rest.map((cell) => h("td", {}, String(cell))));
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const content = h(
    "table",
    {},
    h("caption", {}, caption),
    h("thead", {}, head),
    h("tbody", {}, ...rows.map(row)),
  );
  return h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": caption }, content);
}

/** @param {number} time */
export function dateOf(time) {
  return new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}
