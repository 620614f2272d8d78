// Buttons, icons and form rows.

import { h, svg } from "./dom.js";
import { t } from "../ui/messages.ts";

const ICONS = {
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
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
 * @param {(value: T) => import("../ui/messages.ts").PlainId} idOf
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

/**
 * @template {HTMLElement} E
 * @param {string} name
 * @param {E} control
 */
export function named(name, control) {
  control.setAttribute("name", name);
  return control;
}
