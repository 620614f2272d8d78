// The player's choices.

import { signal } from "@preact/signals";
import { onOtherTab } from "./local.ts";
import { Slot } from "./slot.ts";

const VERSION = 1;

export const GRID_SIZES = [4, 5, 6, 7];
export const HANGMAN_SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const LIVES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const DEFAULTS = {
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
  /** Whether the player has declined the offer of the browser's language. */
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
  /** The language that is being learned, and that of a theme's clues. Empty means the usual one. */
  learnLanguage: "",
  clueLanguage: "",
  /** Whether the player has read the advice on keeping the history safe. */
  backupAdvised: false,
  /** When the lists and classes were last backed up, or 0 if they never were. */
  lastBackup: 0,
  /** The key that the server asks for to create a room. */
  roomKey: "",
};

export type Settings = typeof DEFAULTS;

const slot = new Slot<Partial<Settings>>("settings", (text) => {
  const stored = JSON.parse(text);
  const fits = ([name, value]: [string, unknown]) =>
    !(name in stored) || typeof stored[name] === typeof value;
  if (stored.version !== VERSION || !Object.entries(DEFAULTS).every(fits) || !isPlayable(stored)) {
    throw new Error("unreadable settings");
  }
  return stored;
});

function isPlayable({ lives = 1, size = 0, gridSize = 5, words = "", listLanguage = "" }: Partial<Settings>) {
  const areCodes = [words, listLanguage].every((code) => /^([a-z]{2,3})?$/.test(code));
  return (
    areCodes && [0, ...HANGMAN_SIZES].includes(size) && GRID_SIZES.includes(gridSize) && LIVES.includes(lives)
  );
}

export const settings = signal<Settings>({ ...DEFAULTS, ...slot.read() });

export function changeSettings(changes: Partial<Settings>) {
  // Only the changes are written over the stored settings, so that another tab's choices are kept.
  slot.write(JSON.stringify({ ...slot.read(), ...changes, version: VERSION }));
  settings.value = { ...settings.peek(), ...changes };
}

onOtherTab(() => (settings.value = { ...settings.peek(), ...slot.read() }));
