// The status line, and announcements for screen readers.

import { byId } from "./dom.js";

const LINGER_MS = 5000;

let standing = { text: "", quiet: true };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let passing;
let isWarning = false;
/** @type {((text: string) => void) | undefined} */
let elsewhere;

/** @param {{ text: string, quiet: boolean }} message */
function show({ text, quiet }) {
  // A new text node each time, so that a repeated refusal is announced again.
  byId("status").replaceChildren(text);
  byId("status").classList.toggle("quiet", quiet);
  byId("strip").classList.toggle("speaking", !quiet);
}

/**
 * Sets the lasting message, which the status line returns to after a brief one.
 * @param {string} text
 * @param {boolean} quiet Whether it is only a caption.
 */
export function setStatus(text, quiet = false) {
  const changed = text !== standing.text;
  standing = { text, quiet };
  if (!changed) return;
  if (passing && !quiet) endPassing();
  else if (!passing) show(standing);
}

/**
 * Shows a message for a few seconds, or until `dismiss`.
 * @param {string} text
 */
export function flash(text) {
  clearTimeout(passing);
  passing = setTimeout(endPassing, LINGER_MS);
  isWarning = false;
  show({ text, quiet: false });
}

/** @param {((text: string) => void) | undefined} show Shows the warnings while the stage is hidden. */
export function redirectMessages(show) {
  elsewhere = show;
}

/**
 * Shows a message for a few seconds, even if the player types on.
 * @param {string} text
 */
export function warn(text) {
  if (elsewhere) return elsewhere(text);
  flash(text);
  isWarning = true;
}

export function dismiss() {
  if (!isWarning) endPassing();
}

function endPassing() {
  if (!passing) return;
  clearTimeout(passing);
  passing = undefined;
  show(standing);
}

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  byId("spoken").replaceChildren(text);
}
