// What this browser remembers of rooms: its tokens, and the teacher's lists.

import { Slot } from "../storage.js";

const VERSION = 1;

/** @template T Values by name, the latest first. */
class StoredMap {
  /** @param {string} name */
  constructor(name) {
    this.slot = new Slot(name, (text) => {
      const { version, items } = JSON.parse(text);
      if (version !== VERSION) throw new Error("unreadable");
      return /** @type {Map<string, T>} */ (new Map(items));
    });
  }

  /** @returns {Map<string, T>} */
  all() {
    return this.slot.read() ?? new Map();
  }

  /**
   * @param {string} name
   * @param {T} [value] Forgets the name when absent.
   */
  set(name, value) {
    const others = [...this.all()].filter(([other]) => other !== name);
    this.slot.write(JSON.stringify({ version: VERSION, items: value ? [[name, value], ...others] : others }));
  }
}

/** @type {StoredMap<string>} A player's token for each code. */
export const seats = new StoredMap("rooms.joined");

/** @type {StoredMap<{ token: string, title: string, expires: number }>} By code. */
export const hosted = new StoredMap("rooms.hosted");

/** @type {StoredMap<{ lang: string, words: import("../types.js").Entry[] }>} By title. */
export const lists = new StoredMap("rooms.lists");
