// Several stored values of one kind, and text that is being typed.

import { SLOT_ENDINGS } from "../generated/slots.js";
import { Slot, reportError } from "./storage.js";

/**
 * A map from names to values, stored in one slot with the latest first.
 * @template T
 */
export class StoredMap {
  /**
   * @param {string} name
   * @param {number} most How many entries to keep besides the latest. The oldest are forgotten first.
   */
  constructor(name, most = Infinity) {
    this.most = most;
    this.slot = new Slot(name, (text) => {
      const { version, items } = JSON.parse(text);
      if (version !== 1) throw new Error("unreadable");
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
    const others = [...this.all()].filter(([other]) => other !== name).slice(0, this.most);
    this.slot.write(JSON.stringify({ version: 1, items: value ? [[name, value], ...others] : others }));
  }
}

/**
 * Values that each have a storage key of their own, so that tabs do not write over each other.
 * @template T
 */
export class SlotFamily {
  /** @type {Map<string, Slot<T>>} */
  #slots = new Map();

  /**
   * @param {string} name
   * @param {(text: string) => T} parse Throws on what it cannot read.
   */
  constructor(name, parse) {
    this.name = name;
    this.parse = parse;
  }

  /** @param {string} id */
  of(id) {
    const slot = this.#slots.get(id) ?? new Slot(`${this.name}.${id}`, this.parse);
    this.#slots.set(id, slot);
    return slot;
  }

  /** Every value, including those that could not be stored, which last as long as the page is open. */
  all() {
    const prefix = `letrado.${this.name}.`;
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      for (const key of keys) if (!isSpare(key)) this.of(key.slice(prefix.length));
    } catch (error) {
      reportError(error);
    }
    return [...this.#slots.values()].map((slot) => slot.read()).filter((value) => value !== undefined);
  }
}

/** @param {string} key */
function isSpare(key) {
  return SLOT_ENDINGS.some((ending) => ending && key.endsWith(ending));
}

/** A field's text, which outlives a reload of its tab. */
export class Draft {
  #text = "";

  /** @param {string} name */
  constructor(name) {
    this.key = `letrado.draft.${name}`;
    try {
      this.#text = sessionStorage.getItem(this.key) ?? "";
    } catch {
      // Without session storage, the draft lasts only as long as the page.
    }
  }

  get text() {
    return this.#text;
  }

  /**
   * @template {HTMLTextAreaElement | HTMLInputElement} Field
   * @param {Field} field
   */
  follow(field) {
    field.value = this.#text;
    field.addEventListener("input", () => this.keep(field.value));
    return field;
  }

  clear() {
    this.keep("");
  }

  /** @param {string} text */
  keep(text) {
    this.#text = text;
    try {
      sessionStorage.setItem(this.key, text);
    } catch {
      // Without session storage, the draft lasts only as long as the page.
    }
  }
}

/** The text being typed on one turn. It survives a reload, and is ignored on any other turn. */
export class TurnDraft {
  /** @param {string} name */
  constructor(name) {
    this.draft = new Draft(name);
  }

  /** @param {string} turn */
  read(turn) {
    const { text } = this.draft;
    return text.startsWith(`${turn}\n`) ? text.slice(turn.length + 1) : undefined;
  }

  /**
   * @param {string} turn
   * @param {string} text
   */
  keep(turn, text) {
    this.draft.keep(`${turn}\n${text}`);
  }

  clear() {
    this.draft.clear();
  }
}
