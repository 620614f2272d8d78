// Buttons, icons and form rows.

import { h, svg } from "./dom.js";
import { t } from "./messages.js";

const ICONS = {
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M19 6v7H6M10 8.5L5.5 13l4.5 4.5",
  games: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  heart: "M12 20C5 15 3.5 11.5 3.5 9a4.4 4.4 0 0 1 8.5-1.5A4.4 4.4 0 0 1 20.5 9c0 2.5-1.5 6-8.5 11z",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-2.5-3.5-6.2a6 6 0 0 1 12 0c0 3.7-3.5 4.2-3.5 6.2z",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  stats: "M5 20v-8M12 20V4M19 20V9",
  help: "M12 3a9 9 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.01",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: ICONS[name] }));
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { id: `${name}-button`, "aria-label": label, title: label, onclick };
  return h("button", { type: "button", class: "icon-button", ...attributes }, icon(name));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {"primary" | "small" | ""} look
 */
export function button(label, onclick, look = "") {
  return h("button", { type: "button", class: `button ${look}`, onclick }, label);
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {"primary" | "small" | ""} look
 */
export function link(label, href, look = "") {
  return h("a", { class: `button ${look}`, href }, label);
}

/**
 * Has the browser save `content` as a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A text control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, label, control);
}

/**
 * Pairs each value with the text of its message, as `select` takes them.
 * @template {string} const T
 * @param {readonly T[]} values
 * @param {(value: T) => import("./messages.js").PlainId} idOf
 * @returns {[T, string][]}
 */
export function choices(values, idOf) {
  return values.map((value) => [value, t(idOf(value))]);
}

/**
 * A control with its label, and a line of explanation under that.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [note]
 */
export function option(label, control, note) {
  const text = h("span", {}, label, note && h("span", { class: "muted" }, note));
  return h("label", { class: "option" }, text, control);
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(name, checked, change) {
  const input = h("input", { type: "checkbox", role: "switch", name, checked });
  input.onchange = () => change(input.checked);
  return input;
}

/**
 * @template {string} T
 * @param {string} name
 * @param {string} current
 * @param {[value: T, label: string][]} values
 * @param {(value: T) => unknown} change
 */
export function select(name, current, values, change) {
  const options = values.map(([value, label]) => h("option", { value, selected: value === current }, label));
  const input = h("select", { name }, ...options);
  input.onchange = () => change(values[input.selectedIndex][0]);
  return input;
}
