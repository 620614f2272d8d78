// The list that is being edited. Typing is saved after a pause, and everything else at once.

import { announce } from "../pages/screens.js";
import { whyUnplayable } from "./reasons.js";
import { changeList, check, findList } from "./store.js";

/** @import { Edit, OwnList } from "../../../generated/types.js" */

const PAUSE_MS = 400;

export class OpenList {
  /** @type {Map<string, Edit>} The latest unsaved edit of each field. */
  #typed = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #changed;

  /**
   * @param {OwnList} list
   * @param {() => void} changed
   */
  constructor(list, changed) {
    this.list = list;
    this.check = check(list);
    this.#changed = changed;
  }

  /**
   * @param {string} field
   * @param {Edit} edit
   */
  type(field, edit) {
    this.#typed.set(field, edit);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.change(), PAUSE_MS);
  }

  /**
   * Saves any pending typing, and then applies and saves `edits`.
   * @param {Edit[]} edits
   */
  change(...edits) {
    const typed = [...this.#typed.values()];
    clearTimeout(this.#timer);
    this.#typed.clear();
    // The typing is saved as a separate batch, so that it is not lost if `edits` are refused.
    for (const batch of [typed, edits].filter((batch) => batch.length > 0)) {
      try {
        this.#take(changeList(this.list, ...batch));
      } catch (error) {
        announce(whyUnplayable(error));
      }
    }
  }

  /** Saves any pending typing, and then loads changes that another tab has stored. */
  catchUp() {
    this.change();
    const stored = findList(this.list.id);
    if (stored && JSON.stringify(stored) !== JSON.stringify(this.list)) this.#take(stored);
  }

  /** @param {OwnList} list */
  #take(list) {
    this.list = list;
    this.check = check(list);
    this.#changed();
  }
}
