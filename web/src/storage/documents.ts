// Stored texts of one kind, such as lists. Each has a storage key of its own, so that tabs do not write over
// each other. A screen that reads one is drawn again when it changes, in this tab or another.

import { computed, signal } from "@preact/signals";
import { SLOT_ENDINGS } from "../../generated/constants.ts";
import { namesAfter, onOtherTab } from "./local.ts";
import { Slot } from "./slot.ts";

/** A stored text, and what it was opened as. */
export interface Stored<T> {
  text: string;
  value: T;
}

export class Documents<T> {
  readonly #slots = new Map<string, Slot<Stored<T>>>();
  readonly #changes = signal(0);
  readonly #all = computed(() => this.#readAll());

  /** @param open Throws on what it cannot read. */
  constructor(
    readonly name: string,
    readonly open: (text: string) => T,
  ) {
    onOtherTab(() => this.#changes.value++);
  }

  /** The document as it is stored at this moment. */
  get(id: string): Stored<T> | undefined {
    void this.#changes.value;
    return this.#slot(id).read();
  }

  /** Every document, including those that could not be stored, which last as long as the page is open. */
  all(): Stored<T>[] {
    return this.#all.value;
  }

  /** Like `all`, but read afresh, for a change that must not miss what a sleeping tab has not heard of. */
  allAfresh(): Stored<T>[] {
    this.#changes.value++;
    return this.all();
  }

  put(id: string, text: string) {
    this.#slot(id).write(text);
    this.#changes.value++;
  }

  /** Replaces the document, as it is stored at this moment, with what `edit` makes of its text. */
  change(id: string, edit: (text: string) => string) {
    const before = this.#slot(id).read()?.text;
    const after = before && edit(before);
    if (after && after !== before) this.#slot(id).write(after);
    this.#changes.value++;
  }

  remove(id: string) {
    this.#slot(id).remove();
    this.#changes.value++;
  }

  /** Whether the document's last write failed. */
  isUnsaved(id: string): boolean {
    void this.#changes.value;
    return this.#slot(id).isUnsaved;
  }

  #slot(id: string) {
    const parse = (text: string) => ({ text, value: this.open(text) });
    const slot = this.#slots.get(id) ?? new Slot(`${this.name}.${id}`, parse);
    this.#slots.set(id, slot);
    return slot;
  }

  #readAll() {
    void this.#changes.value;
    for (const id of namesAfter(`${this.name}.`)) if (!isSpare(id)) this.#slot(id);
    return [...this.#slots.values()].map((slot) => slot.read()).filter((stored) => stored !== undefined);
  }
}

function isSpare(key: string) {
  return SLOT_ENDINGS.some((ending) => ending && key.endsWith(ending));
}
