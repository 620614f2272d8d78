// A small map, stored as one value.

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
