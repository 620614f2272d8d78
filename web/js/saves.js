// The games in hand, in localStorage.

import { reportError } from "./storage.js";

const PREFIX = "letrado.game.";

/**
 * @template T
 * @param {() => T} use
 * @param {T} otherwise The result to return when storage is blocked or full.
 */
function attempt(use, otherwise) {
  try {
    return use();
  } catch (error) {
    reportError(error);
    return otherwise;
  }
}

export function savedNames() {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {string} name */
export function readGame(name) {
  return attempt(() => localStorage.getItem(PREFIX + name) ?? undefined, undefined);
}

/**
 * @param {string} name
 * @param {string | null} text Removes the game when null.
 * @returns {boolean} Whether it worked.
 */
export function saveGame(name, text) {
  const save = () => {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  };
  return attempt(save, false);
}
