// The on-screen keyboard.

import { icon } from "../controls.js";
import { attribute, byId, fill, h, styled } from "../dom.js";
import { t } from "../messages.js";

/** @import { Mark } from "../../generated/types.js" */
/** @import { PlainId } from "../messages.js" */

/** @type {Mark[]} */
const BEST_FIRST = ["correct", "present", "absent"];

export class Keyboard {
  /** @type {Map<string, HTMLElement>} */
  #letters = new Map();
  /** @type {Map<PlainId, HTMLElement>} Enter and Backspace, by the id of their label's message. */
  #commands = new Map();

  /**
   * @param {string[]} rows
   * @param {boolean} edits Whether it has Enter and Backspace.
   * @param {(key: import("./stage.js").Key) => void} press
   */
  constructor(rows, edits, press) {
    /** @type {(look: string, face: Node | string, key: import("./stage.js").Key) => HTMLElement} */
    const key = (look, face, key) =>
      h(
        "button",
        { type: "button", class: look, "data-key": key.value ?? key.name, onclick: () => press(key) },
        face,
      );
    const lines = rows.map((row) =>
      [...row].map((letter) => {
        const button = key("key", letter, { name: "Text", value: letter });
        this.#letters.set(letter, button);
        return button;
      }),
    );
    if (edits) {
      const enter = key("key wide", icon("enter"), { name: "Enter" });
      const backspace = key("key wide", icon("backspace"), { name: "Backspace" });
      this.#commands.set("game-enter", enter).set("game-backspace", backspace);
      lines.push([enter, ...(lines.pop() ?? []), backspace]);
    }
    const across = Math.max(10, ...lines.map((line) => line.length));
    const element = styled(byId("keyboard"), { across });
    fill(element, ...lines.map((line) => h("div", { class: "keys" }, ...line)));
    // A clicked key must not keep the focus, or the next physical Enter would press it again.
    element.onmousedown = (event) => event.preventDefault();
  }

  /** @param {(Partial<Record<string, Mark>> | null)[]} boards Each board's marks, unless it is out of play. */
  draw(boards) {
    attribute(byId("keyboard"), "aria-label", t("game-keyboard"));
    for (const [message, key] of this.#commands) attribute(key, "aria-label", t(message));
    for (const [letter, key] of this.#letters) {
      const marks = boards.map((board) => board?.[letter]);
      const best = BEST_FIRST.find((mark) => marks.includes(mark));
      attribute(key, "data-mark", best);
      const several = boards.length > 1;
      const spoken = marks.flatMap((mark, b) =>
        mark ? `${several ? `${t("game-board", { n: b + 1 })} ` : ""}${t(`mark-${mark}`)}` : [],
      );
      attribute(key, "aria-label", best && [letter, ...spoken].join(", "));
      // Once a key has a mark on any board, its part for a board that is out of play is grey.
      if (several)
        split(
          key,
          marks.map((mark) => mark ?? (best && "absent")),
        );
    }
  }
}

/**
 * @param {HTMLElement} key
 * @param {(Mark | undefined)[]} marks One for each board.
 */
function split(key, marks) {
  if (!key.classList.contains("split"))
    key.append(h("span", { class: "parts" }, ...marks.map(() => h("span"))));
  key.classList.add("split");
  [...(key.lastElementChild?.children ?? [])].forEach((part, b) => attribute(part, "data-part", marks[b]));
}
