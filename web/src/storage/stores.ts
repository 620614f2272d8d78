// Several stored values of one kind.

import { SLOT_ENDINGS } from "../../generated/constants.ts";
import { namesAfter } from "./local.ts";
import { Slot } from "./slot.ts";

/** A map from names to values, stored in one slot with the latest first. */
export class StoredMap<T> {
  readonly #slot: Slot<Map<string, T>>;

  /** @param most How many entries to keep besides the latest. The oldest are forgotten first. */
  constructor(
    name: string,
    readonly most = Infinity,
  ) {
    this.#slot = new Slot(name, (text) => {
      const { version, items } = JSON.parse(text);
      if (version !== 1) throw new Error("unreadable");
      return new Map<string, T>(items);
    });
  }

  all(): Map<string, T> {
    return this.#slot.read() ?? new Map();
  }

  /** @param value Forgets the name when absent. */
  set(name: string, value?: T) {
    const others = [...this.all()].filter(([other]) => other !== name).slice(0, this.most);
    this.#slot.write(JSON.stringify({ version: 1, items: value ? [[name, value], ...others] : others }));
  }
}

/** Values that each have a storage key of their own, so that tabs do not write over each other. */
export class SlotFamily<T> {
  readonly #slots = new Map<string, Slot<T>>();

  /** @param parse Throws on what it cannot read. */
  constructor(
    readonly name: string,
    readonly parse: (text: string) => T,
  ) {}

  of(id: string) {
    const slot = this.#slots.get(id) ?? new Slot(`${this.name}.${id}`, this.parse);
    this.#slots.set(id, slot);
    return slot;
  }

  /** Every value, including those that could not be stored, which last as long as the page is open. */
  all() {
    for (const id of namesAfter(`${this.name}.`)) if (!isSpare(id)) this.of(id);
    return [...this.#slots.values()].map((slot) => slot.read()).filter((value) => value !== undefined);
  }
}

function isSpare(key: string) {
  return SLOT_ENDINGS.some((ending) => ending && key.endsWith(ending));
}
