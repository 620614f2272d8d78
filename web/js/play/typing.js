// The physical keyboard. A hidden text field holds the focus, because input methods compose text only in a
// field, and screen readers pass letters through only to a field.

import { byId } from "../dom.js";

const COMMANDS = ["Enter", "Backspace", "ArrowLeft", "ArrowRight"];

const field = /** @type {HTMLInputElement} */ (byId("typing"));

/** Focuses the game's hidden field, on devices that are likely to have a physical keyboard. */
export function focusGame() {
  const free = !document.querySelector("dialog[open]");
  if (free && matchMedia("(any-hover: hover)").matches) field.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // AltGr (Ctrl and Alt, on Windows) and a Mac's Option key type letters such as ł and ß.
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^[ -~]+$/.test(event.key));
}

/** Whether the focus was last moved by a click or a tap, not by a key. */
let pointing = false;

/**
 * Whether Enter should activate the focused control. A button that was clicked keeps the focus, but during
 * play the next Enter is meant for the row.
 * @param {Element | null} control
 */
function takesEnter(control) {
  const isInPlay = !byId("keyboard").inert;
  return Boolean(control?.matches("button, a")) && !(pointing && isInPlay);
}

/** @param {(key: import("./stage.js").Key) => void} press */
export function listen(press) {
  const type = (/** @type {string} */ value) => press({ name: "Text", value });
  document.addEventListener("pointerdown", () => (pointing = true));
  document.addEventListener("keydown", (event) => {
    const { key = "", target } = event;
    if (key === "Tab") pointing = false;
    const control = target instanceof Element && target !== field ? target : null;
    if (field.closest("[hidden]")) return;
    if (document.querySelector("dialog[open]") || control?.matches("input, select, textarea")) return;
    // Safari marks the key that ends a composition only by this key code.
    if (isShortcut(event) || event.isComposing || event.keyCode === 229) return;

    if (COMMANDS.includes(key)) {
      if (key === "Enter" && takesEnter(control)) return;
      // Editing the row returns to the game, so that the next Enter submits it.
      if (control) field.focus({ preventScroll: true });
      if (key !== "Enter" || !event.repeat) press({ name: key });
    } else if (/^\p{L}\p{M}*$/u.test(key)) {
      if (control) field.focus({ preventScroll: true });
      type(key);
    } else return;
    event.preventDefault();
  });

  const flush = () => {
    const text = field.value;
    field.value = "";
    if (text) type(text);
  };
  field.addEventListener("compositionend", flush);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) flush();
  });
  for (const id of ["field", "keyboard"]) {
    byId(id).addEventListener("click", (event) => event.detail > 0 && focusGame());
  }
}
