// One small stored value. What cannot be read is never overwritten.

import { SLOT_ENDINGS } from "../../generated/constants.ts";
import { readText, writeText } from "./local.ts";
import { type Trouble, noteUnsaved, report } from "./trouble.ts";

/** The slots whose last write failed. They are tried again whenever a write works, as there may be room now. */
const unsavedSlots = new Set<Slot<unknown>>();

/**
 * One stored value. If its text is damaged or from a later release, that text stays where it is and the
 * value moves on to a spare name.
 */
export class Slot<T> {
  /** The text of the last write, if it failed. Reads then return this value. */
  #unsaved: string | undefined;
  /** The text that was last parsed, and its value. */
  #parsed: [string, T] | undefined;

  /** @param parse Throws on what it cannot read. */
  constructor(
    readonly name: string,
    readonly parse: (text: string) => T,
  ) {}

  read(): T | undefined {
    return this.#unsaved === undefined ? this.#find()?.value : this.#valueOf(this.#unsaved);
  }

  write(text: string) {
    if (this.#store(text)) Slot.#retry();
  }

  /** Whether the last write failed, so that the value lasts only as long as the page. */
  get isUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  remove() {
    this.#unsaved = undefined;
    unsavedSlots.delete(this);
    const found = this.#find();
    if (found) writeText(found.name, null);
    Slot.#retry();
  }

  static #retry() {
    for (const slot of [...unsavedSlots]) if (slot.#unsaved !== undefined) slot.#store(slot.#unsaved);
  }

  #store(text: string): boolean {
    const found = this.#find();
    if (!found) noteUnsaved(this.name, undefined);
    const isStored = found !== undefined && writeText(found.name, text);
    this.#unsaved = isStored ? undefined : text;
    unsavedSlots[isStored ? "delete" : "add"](this);
    return isStored;
  }

  #valueOf(text: string): T {
    if (this.#parsed?.[0] !== text) this.#parsed = [text, this.parse(text)];
    return this.#parsed[1];
  }

  /** The first of the names that is free or can be read. */
  #find(): { name: string; value?: T } | undefined {
    let trouble: Trouble | undefined;
    for (const name of SLOT_ENDINGS.map((ending) => this.name + ending)) {
      const text = readText(name);
      if (text === undefined) {
        if (trouble) report(trouble);
        return { name };
      }
      try {
        return { name, value: this.#valueOf(text) };
      } catch (error) {
        trouble = isNewer(text, error) ? "newer" : "damaged";
      }
    }
    return undefined;
  }
}

/**
 * Whether an unreadable value comes from a later release. The error says so of any format that is past
 * version 1.
 */
function isNewer(text: string, error: unknown) {
  if (error instanceof Object && "kind" in error) return error.kind === "newer";
  try {
    return JSON.parse(text).version > 1;
  } catch {
    return false;
  }
}
