// Objects of the lesson module that live in localStorage: runs, contests and sittings.

import { SlotFamily } from "../../storage/stores.ts";

/** @template {{ toText(): string, free(): void }} T */
export class StoredObjects {
  /**
   * @param {string} name
   * @param {(text: string) => T} open Throws on what it cannot read.
   */
  constructor(name, open) {
    this.open = open;
    this.slots = new SlotFamily(name, (text) => {
      open(text).free();
      return text;
    });
  }

  /**
   * Loads the object as it is stored at this moment, calls `use` on it, and stores any change.
   * @template R
   * @param {string} id
   * @param {(object: T) => R} use
   */
  use(id, use) {
    const before = this.slots.of(id).read();
    if (!before) return undefined;
    const object = this.open(before);
    const result = use(object);
    const after = object.toText();
    object.free();
    if (after !== before) this.slots.of(id).write(after);
    return result;
  }

  /**
   * @param {string} id
   * @param {T} object The object, which is freed and cannot be used afterwards.
   */
  put(id, object) {
    this.slots.of(id).write(object.toText());
    object.free();
  }
}
