// The table of a list. Only the rows near the window are on the page, so that thousands stay smooth.

import { fill, h, styled } from "../dom.js";
import { page } from "../host.tsx";
import { t } from "../../ui/messages.ts";
import { RowEditor } from "./row.js";

/** @import { Check, ListRow } from "../../../generated/types.js" */

/** How many rows are added to or removed from the page together. `lists.css` has this number too. */
const GROUP = 4;

export class Table {
  element = h("div", { class: "list-table", role: "list", "aria-label": t("create-words") });
  /** @type {HTMLElement[]} */
  #groups = [];
  /** @type {Set<Element>} */
  #near = new Set();
  /** @type {Map<number, RowEditor>} The editors of the rows that are on the page, by row id. */
  #editors = new Map();
  /** @type {ListRow[]} */
  #rows = [];
  /** @type {Map<number, import("../../../generated/types.js").RowProblem>} */
  #problems = new Map();
  #observer = new IntersectionObserver((entries) => this.#onScroll(entries), {
    root: page,
    rootMargin: "600px 0px",
  });
  #actions;

  /** @param {import("./row.js").RowActions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /**
   * @param {ListRow[]} rows
   * @param {Check} check
   */
  draw(rows, { problems }) {
    this.#rows = rows;
    this.#problems = new Map(problems);
    const count = Math.ceil(rows.length / GROUP);
    for (const group of this.#groups.splice(count)) group.remove();
    while (this.#groups.length < count) this.#addGroup();
    this.#fillGroups();
  }

  /**
   * Scrolls to a row, and puts the focus in it.
   * @param {number} id
   * @param {"word" | "up" | "down"} part
   */
  focus(id, part = "word") {
    this.#near.add(this.#groups[Math.floor(this.#rows.findIndex((row) => row.id === id) / GROUP)]);
    this.#fillGroups();
    const editor = this.#editors.get(id);
    (part === "word" ? editor?.word : editor?.buttons[part])?.focus();
  }

  stop() {
    this.#observer.disconnect();
  }

  #addGroup() {
    const group = h("div", { class: "row-group" });
    if (this.#groups.length === 0) this.#near.add(group);
    this.#groups.push(group);
    this.element.append(group);
    this.#observer.observe(group);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #onScroll(entries) {
    for (const { target, isIntersecting, boundingClientRect } of entries) {
      if (isIntersecting) this.#near.add(target);
      else if (!target.contains(document.activeElement) && this.#near.delete(target)) {
        // An emptied group keeps its height, or the rows in sight would jump.
        styled(/** @type {HTMLElement} */ (target), { "kept-height": `${boundingClientRect.height}px` });
      }
    }
    this.#fillGroups();
  }

  #fillGroups() {
    /** @type {Map<number, RowEditor>} */
    const editors = new Map();
    this.#groups.forEach((group, index) => {
      const rows = this.#near.has(group) ? this.#rows.slice(index * GROUP, (index + 1) * GROUP) : [];
      const elements = rows.map((row, place) => {
        const editor = this.#editors.get(row.id) ?? new RowEditor(row.id, this.#actions);
        editors.set(row.id, editor);
        editor.draw(row, index * GROUP + place + 1, this.#problems.get(row.id));
        return editor.element;
      });
      arrange(group, elements);
    });
    this.#editors = editors;
  }
}

/**
 * Makes `elements` the group's children. Children already in place are not moved, since one may have the
 * focus.
 * @param {HTMLElement} group
 * @param {HTMLElement[]} elements
 */
function arrange(group, elements) {
  if (elements.length === 0) return group.firstChild && fill(group);
  for (const child of [...group.children]) {
    if (!elements.some((element) => element === child)) child.remove();
  }
  elements.forEach((element, place) => {
    if (group.children[place] !== element) group.insertBefore(element, group.children[place] ?? null);
  });
}
