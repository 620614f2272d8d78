// One small stored value. What cannot be read is never overwritten.

import { SLOT_ENDINGS } from "../../generated/constants.ts";
import { readText, writeText } from "./local.ts";
import { noteUnsaved, report } from "./trouble.ts";

/**
 * One stored value. If its text is damaged or from a later release, that text stays where it is and the
 * value moves on to a spare name.
 */
export class Slot<T> {
  /** The text of the last write, if it failed. Reads then return this value. */
  #unsaved: string | undefined;

  /** @param parse Throws on what it cannot read. */
  constructor(
    readonly name: string,
    readonly parse: (text: string) => T,
  ) {}

  read(): T | undefined {
    return this.#unsaved === undefined ? this.#find()?.value : this.parse(this.#unsaved);
  }

  write(text: string) {
    const found = this.#find();
    if (!found) noteUnsaved(this.name, undefined);
    this.#unsaved = found && writeText(found.name, text) ? undefined : text;
  }

  /** Whether the last write failed, so that the value lasts only as long as the page. */
  get isUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  remove() {
    this.#unsaved = undefined;
    const found = this.#find();
    if (found) writeText(found.name, null);
  }

  /** The first of the names that is free or can be read. */
  #find(): { name: string; value?: T } | undefined {
    let passed: string | undefined;
    for (const name of SLOT_ENDINGS.map((ending) => this.name + ending)) {
      const text = readText(name);
      if (text === undefined) {
        if (passed !== undefined) report(isNewer(passed) ? "newer" : "damaged");
        return { name };
      }
      try {
        return { name, value: this.parse(text) };
      } catch {
        passed = text;
      }
    }
    return undefined;
  }
}

/** Whether an unreadable value comes from a later release. This release writes only version 1. */
function isNewer(text: string) {
  try {
    return JSON.parse(text).version > 1;
  } catch {
    return false;
  }
}
