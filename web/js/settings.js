// The player's choices.

import { Slot } from "./storage.js";

const VERSION = 1;

const DEFAULTS = {
  theme: "system",
  hard: false,
  anyWord: false,
  evil: false,
  contrast: false,
  /** The language of the words, and of the interface; the site's own while empty. */
  words: "",
  interface: "",
  /** Hangman's word size (0 for any), lives and list. */
  size: 0,
  lives: 7,
  list: "everyday",
  /** The last game chosen, as the address names it. */
  place: "",
  /** The address that a host gives pupils, when the machine has several. */
  network: "",
};

/** @typedef {typeof DEFAULTS} Settings */

const slot = new Slot("settings", (text) => {
  const stored = JSON.parse(text);
  const fits = (/** @type {[string, unknown]} */ [name, value]) =>
    !(name in stored) || typeof stored[name] === typeof value;
  if (stored.version !== VERSION || !Object.entries(DEFAULTS).every(fits)) {
    throw new Error("unreadable settings");
  }
  return /** @type {Partial<Settings>} */ (stored);
});

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...slot.read() };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Only what was chosen is stored, over whatever another tab has chosen meanwhile.
  slot.write(JSON.stringify({ ...slot.read(), ...changes, version: VERSION }));
  applyLook();
}

export function applyLook() {
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.toggleAttribute("data-contrast", settings.contrast);
}
