// One row of a list's table: a word, its clue, and a note if the word is skipped or trimmed.

import { icon } from "../controls.js";
import { attribute, fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { whyLeftOut } from "./reasons.js";

/** @import { ListRow, RowProblem } from "../../../generated/types.js" */

/**
 * @typedef {object} RowActions
 * @property {(id: number, field: "word" | "clue", text: string) => void} type
 * @property {(id: number, text: string) => void} settle Called when the user has finished typing a word.
 * @property {(id: number, text: string) => void} paste Called when several rows are pasted.
 * @property {(id: number, by: number) => void} move
 * @property {(id: number) => void} remove
 * @property {(id: number) => void} use
 * @property {(id: number) => void} next
 */

/**
 * @param {"up" | "down" | "close"} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function rowButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

export class RowEditor {
  #number = h("span", { class: "number", "aria-hidden": "true" });
  #note = h("p", { class: "row-note" });
  #drawn = "";

  /**
   * @param {number} id
   * @param {RowActions} actions
   */
  constructor(id, actions) {
    this.id = id;
    this.actions = actions;
    this.word = this.#input("word");
    this.clue = this.#input("clue");
    this.word.onchange = () => actions.settle(id, this.word.value);
    this.buttons = {
      up: rowButton("up", "", () => actions.move(id, -1)),
      down: rowButton("down", "", () => actions.move(id, 1)),
      remove: rowButton("close", "", () => actions.remove(id)),
    };
    this.#note.id = `note-${id}`;
    const tools = h("div", { class: "row-tools" }, ...Object.values(this.buttons));
    this.element = h(
      "div",
      { class: "list-row", role: "listitem" },
      this.#number,
      this.word,
      this.clue,
      tools,
      this.#note,
    );
  }

  /** @param {"word" | "clue"} field */
  #input(field) {
    const plain = {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      dir: "auto",
    };
    const input = h("input", {
      ...plain,
      class: field,
      enterkeyhint: "next",
      placeholder: t(field === "word" ? "create-word" : "game-clue"),
    });
    input.oninput = () => this.actions.type(this.id, field, input.value);
    input.onkeydown = ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      if (field === "word") this.clue.focus();
      else this.actions.next(this.id);
    };
    input.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (field !== "word" || !/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      this.actions.paste(this.id, text);
    };
    return input;
  }

  /**
   * @param {ListRow} row
   * @param {number} number
   * @param {RowProblem | undefined} problem
   */
  draw(row, number, problem) {
    const drawn = JSON.stringify([row, number, problem]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    fill(this.#number, String(number));
    if (this.word.value !== row.word) this.word.value = row.word;
    if (this.clue.value !== row.clue) this.clue.value = row.clue;
    attribute(this.word, "aria-label", `${t("create-word")} ${number}`);
    attribute(this.clue, "aria-label", `${t("game-clue")} ${number}`);
    for (const name of /** @type {const} */ (["up", "down", "remove"])) {
      const control = this.buttons[name];
      control.title = t(`lists-${name}`, { name: row.word || number });
      attribute(control, "aria-label", control.title);
    }
    this.element.classList.toggle("skipped", Boolean(problem));
    attribute(this.word, "aria-invalid", problem && "true");
    attribute(this.word, "aria-describedby", (problem || row.written) && this.#note.id);
    fill(this.#note, ...this.#noteOn(row, problem));
  }

  /**
   * @param {ListRow} row
   * @param {RowProblem | undefined} problem
   */
  #noteOn({ aside, written }, problem) {
    if (!problem) return [written && t("lists-trimmed", { text: written })];
    const reason = whyLeftOut(problem, aside);
    const use = h(
      "button",
      { type: "button", class: "link", onclick: () => this.actions.use(this.id) },
      t("lists-use-row"),
    );
    return [`${t("lists-skipped", { reason })} `, aside && use];
  }
}
