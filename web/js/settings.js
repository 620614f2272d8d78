// The player's choices.

import { range } from "./dom.js";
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
  /** Whether the player has read the advice on keeping the history safe. */
  backupAdvised: false,
};

/** @typedef {typeof DEFAULTS} Settings */

const slot = new Slot("settings", (text) => {
  const stored = JSON.parse(text);
  const fits = (/** @type {[string, unknown]} */ [name, value]) =>
    !(name in stored) || typeof stored[name] === typeof value;
  if (stored.version !== VERSION || !Object.entries(DEFAULTS).every(fits) || !isPlayable(stored)) {
    throw new Error("unreadable settings");
  }
  return /** @type {Partial<Settings>} */ (stored);
});

/** @param {Partial<Settings>} stored */
function isPlayable({ lives = 1, size = 0, words = "" }) {
  return range(10).includes(lives - 1) && range(13).includes(size) && /^([a-z]{2,3})?$/.test(words);
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...slot.read() };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Only what was chosen is stored, over whatever another tab has chosen meanwhile.
  slot.write(JSON.stringify({ ...slot.read(), ...changes, version: VERSION }));
  applyLook();
}

/** Takes up what another tab has chosen, and tells whether there was anything. */
export function reloadSettings() {
  const before = JSON.stringify(settings);
  Object.assign(settings, slot.read());
  applyLook();
  return JSON.stringify(settings) !== before;
}

export function applyLook() {
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.toggleAttribute("data-contrast", settings.contrast);
}
