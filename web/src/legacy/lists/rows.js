// What typing, pasting and the buttons in the table do to a list.

import { t } from "../../ui/messages.ts";
import { holdTaps } from "../../ui/taps.ts";
import { firstForm, readFile } from "./reader.js";
import { announce } from "../pages/screens.js";
import { withNewIds } from "./store.js";
import { Table } from "./table.js";

/** @import { ListRow } from "../../../generated/types.js" */

export class Rows {
  /** @param {import("./open-list.js").OpenList} open */
  constructor(open) {
    this.open = open;
    this.table = new Table(this);
  }

  /** @type {(id: number, field: "word" | "clue", text: string) => void} */
  type(id, field, text) {
    this.open.type(`${field} ${id}`, field === "word" ? { word: [id, text, null] } : { clue: [id, text] });
  }

  /** @type {(id: number, text: string) => Promise<void>} */
  async settle(id, text) {
    if (/^[\p{L} ]*$/u.test(text)) return;
    const form = await firstForm(text);
    this.open.change();
    if (form !== text.trim() && this.#find(id).row?.word === text)
      this.open.change({ word: [id, form, text] });
  }

  /**
   * Inserts pasted or dropped rows, at the end if `id` is null.
   * @type {(id: number | null, content: string | Blob) => Promise<void>}
   */
  async paste(id, content) {
    const { read, problem } = await readFile(new Blob([content]), { lang: this.open.list.lang });
    if (!read) return announce(problem ?? "");
    const rows = withNewIds(read.rows);
    this.open.change({ insert: [id, rows] });
    if (!this.#find(rows[0].id).row) return;
    announce(t("lists-added", { n: rows.length }), () =>
      this.open.change({ remove: rows.map((row) => row.id) }),
    );
  }

  /** @type {(id: number, by: number) => void} */
  move(id, by) {
    this.open.change({ move: [id, by] });
    this.table.focus(id, by < 0 ? "up" : "down");
  }

  /** @param {number} id */
  remove(id) {
    this.open.change();
    const { row, next } = this.#find(id);
    if (!row) return;
    // The next row's button moves under the finger, and a double tap must not remove that row too.
    holdTaps();
    this.open.change({ remove: [id] });
    if (next) this.table.focus(next.id, "down");
    const undo = () => this.open.change({ insert: [next?.id ?? null, [row]] });
    if (row.word || row.clue) announce(t("lists-deleted", { title: row.word || row.clue }), undo);
  }

  /**
   * Puts a row back into play that the reader had set aside, for example as a title.
   * @param {number} id
   */
  use(id) {
    this.open.change({ word: [id, this.#find(id).row?.word ?? "", null] });
    this.table.focus(id);
  }

  /** @param {number} id */
  next(id) {
    const { next } = this.#find(id);
    if (next) this.table.focus(next.id);
    else this.add();
  }

  add() {
    this.open.change();
    const last = this.open.list.rows.at(-1);
    const isBlank = last && !last.word && !last.clue;
    const [row] = isBlank ? [last] : withNewIds([{}]);
    if (!isBlank) this.open.change({ insert: [null, [row]] });
    this.table.focus(row.id);
  }

  /**
   * @param {number} id
   * @returns {{ row?: ListRow, next?: ListRow }}
   */
  #find(id) {
    const { rows } = this.open.list;
    const place = rows.findIndex((row) => row.id === id);
    return place < 0 ? {} : { row: rows[place], next: rows[place + 1] };
  }
}
