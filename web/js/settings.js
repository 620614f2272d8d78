// The player's choices.

import { range } from "./dom.js";
import { Slot } from "./storage.js";

const VERSION = 1;

export const GRID_SIZES = [4, 5, 6, 7];

const DEFAULTS = {
  theme: "system",
  hard: false,
  anyWord: false,
  evil: false,
  /** Whether the coach may advise words that few people know. */
  everyWord: false,
  contrast: false,
  /** The languages of the words and of the interface. Empty means the site's language. */
  words: "",
  interface: "",
  /** Whether the browser's language has been offered. */
  languageOffered: false,
  /** The size of the words on a free grid. */
  gridSize: 5,
  /** Hangman's theme (empty for none), word size (0 for any), lives and list. */
  topic: "",
  size: 0,
  lives: 7,
  list: "everyday",
  /** The picture that shows Hangman's lives. */
  picture: "gallows",
  /** The last game chosen, as the address names it. */
  place: "",
  /** The address that a host gives pupils, when the machine has several. */
  network: "",
  /** The site that links point to, when this copy has no address that others can reach. */
  site: "",
  /** The language of the last list that was made. */
  listLanguage: "",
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
function isPlayable({ lives = 1, size = 0, gridSize = 5, words = "", listLanguage = "" }) {
  const sizesFit = range(13).includes(size) && GRID_SIZES.includes(gridSize);
  return (
    sizesFit &&
    range(10).includes(lives - 1) &&
    [words, listLanguage].every((code) => /^([a-z]{2,3})?$/.test(code))
  );
}

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...slot.read() };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  // Only the changes are written over the stored settings, so that another tab's choices are kept.
  slot.write(JSON.stringify({ ...slot.read(), ...changes, version: VERSION }));
  applyLook();
}

/** Loads the settings that another tab has stored, and returns whether any changed. */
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
