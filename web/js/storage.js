// Small values in localStorage. What cannot be read is never overwritten.

import { SLOT_ENDINGS } from "../generated/slots.js";

/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */

/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {((trouble: Trouble) => void) | undefined} */
let listener;

/**
 * Sets the listener for storage trouble. It is called once for each kind, including kinds that occurred
 * before it was set.
 * @param {(trouble: Trouble) => void} hear
 */
export function onTrouble(hear) {
  listener = hear;
  troubles.forEach((trouble) => hear(trouble));
}

/** @param {Trouble} trouble */
export function report(trouble) {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  listener?.(trouble);
}

/** @param {unknown} error The error from a failed read or write. */
export function reportError(error) {
  report(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
}

/**
 * One stored value. If its text is damaged or from a later release, that text stays where it is
 * and the value moves on to a spare key.
 * @template T
 */
export class Slot {
  /** @type {string | null} The text of the last write if it failed. Reads then return this value. */
  #unsaved = null;

  /**
   * @param {string} name
   * @param {(text: string) => T} parse Throws on what it cannot read.
   */
  constructor(name, parse) {
    this.name = `letrado.${name}`;
    this.parse = parse;
  }

  /** @returns {T | undefined} */
  read() {
    if (this.#unsaved !== null) return this.parse(this.#unsaved);
    try {
      return this.#find().value;
    } catch (error) {
      reportError(error);
      return undefined;
    }
  }

  /** @param {string} text */
  write(text) {
    try {
      localStorage.setItem(this.#find().key, text);
      this.#unsaved = null;
    } catch (error) {
      this.#unsaved = text;
      reportError(error);
    }
  }

  /** Whether the last write failed, so that the value lasts only as long as the page. */
  get isUnsaved() {
    return this.#unsaved !== null;
  }

  remove() {
    this.#unsaved = null;
    try {
      localStorage.removeItem(this.#find().key);
    } catch (error) {
      reportError(error);
    }
  }

  /** @returns {{ key: string, value?: T }} */
  #find() {
    let passed = null;
    for (const key of SLOT_ENDINGS.map((ending) => this.name + ending)) {
      const text = localStorage.getItem(key);
      if (text === null) {
        if (passed !== null) report(isNewer(passed) ? "newer" : "damaged");
        return { key };
      }
      try {
        return { key, value: this.parse(text) };
      } catch {
        passed = text;
      }
    }
    throw new Error(`no slot of ${this.name} can be read`);
  }
}

/**
 * Whether an unreadable value comes from a later release. This release writes only version 1.
 * @param {string} text
 */
function isNewer(text) {
  try {
    return JSON.parse(text).version > 1;
  } catch {
    return false;
  }
}

let askedToPersist = false;

/** Asks the browser not to erase the site's storage. Over plain HTTP there is no way to ask. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist().catch(() => undefined);
  askedToPersist = true;
}
