// Buttons, icons and form rows.

import { h, svg } from "./dom.js";

const ICONS = {
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M19 6v7H6M10 8.5L5.5 13l4.5 4.5",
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
 * @param {string} name
 * @param {string} current
 * @param {[value: string, label: string][]} choices
 * @param {(value: string) => unknown} change
 */
export function select(name, current, choices, change) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === current }, label),
  );
  const input = h("select", { name }, ...options);
  input.onchange = () => change(input.value);
  return input;
}
