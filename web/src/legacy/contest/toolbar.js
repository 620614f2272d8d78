// The teacher's buttons, and the keys that press them. A presenter's clicker sends Page Up and Down.

import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { holdTaps } from "../../ui/taps.ts";
import { hasFullScreen, setFullScreen } from "./full-screen.js";

/** @import { PlainId } from "../../ui/messages.ts" */

/** @typedef {"risk" | "undo" | "reveal" | "next" | "finish" | "clock"} Action */

/** @type {Record<string, Action>} */
const KEYS = { "!": "risk", "?": "reveal", PageUp: "undo", PageDown: "next", End: "finish", " ": "clock" };

/** A key pressed this soon after "next" is ignored as an accidental double press, unless it is undo. */
const DOUBLE_PRESS_MS = 350;

export class Toolbar {
  lastPress = -Infinity;
  count = h("span", { class: "count", role: "img" });
  /** @type {import("../../../generated/types.js").ContestView | undefined} */
  view;

  /** @param {Record<Action, () => unknown>} actions */
  constructor(actions) {
    this.actions = actions;
    /** @type {Partial<Record<Action, HTMLButtonElement>>} */
    this.buttons = {
      risk: tool("class-risk", "!", actions.risk),
      undo: tool("lists-undo", "PgUp", actions.undo),
      reveal: tool("class-reveal", "?", actions.reveal),
      next: tool("class-skip", "PgDn", actions.next),
      finish: tool("class-finish", "End", actions.finish),
    };
    const fullScreen = hasFullScreen && tool("class-full-screen", "", () => setFullScreen());
    this.element = h("div", { class: "toolbar" }, this.count, ...Object.values(this.buttons), fullScreen);
  }

  /** @param {import("../../../generated/types.js").ContestView} view */
  update(view) {
    const { number, total, canRisk, done, board } = (this.view = view);
    const isPlaying = board?.status === "playing";
    const isOffered = {
      risk: canRisk,
      undo: done > 0,
      reveal: isPlaying,
      next: isPlaying,
      finish: true,
      clock: true,
    };
    for (const [name, button] of Object.entries(this.buttons))
      button.disabled = !isOffered[/** @type {Action} */ (name)];
    this.buttons.risk?.toggleAttribute("hidden", Boolean(board?.grid));
    fill(this.count, `${number}/${total}`);
    this.count.setAttribute("aria-label", t("run-progress", { number, total }));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = this.actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    const isDouble = action !== "undo" && event.timeStamp - this.lastPress < DOUBLE_PRESS_MS;
    if (event.repeat || isDouble || (action !== "next" && this.buttons[action]?.disabled)) return;
    if (action === "next") this.lastPress = event.timeStamp;
    this.actions[action]();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Action | undefined}
   */
  actionOf({ key, ctrlKey, metaKey, altKey, target }) {
    const board = this.view?.board;
    if ((ctrlKey || metaKey) && !altKey) return key === "z" ? "undo" : undefined;
    const isOnAControl = target instanceof Element && target.matches("button, a");
    if (!board) return key === "PageUp" ? "undo" : undefined;
    if (isOnAControl && ["Enter", " "].includes(key)) return undefined;
    // If the Enter that sent the last guess is pressed twice, it must not skip past the answer.
    const isOver = board.status !== "playing" && !document.querySelector("#result.arriving");
    return key === "Enter" && isOver ? "next" : KEYS[key];
  }
}

/**
 * @param {PlainId} label
 * @param {string} key
 * @param {() => unknown} act
 */
function tool(label, key, act) {
  const onclick = () => {
    holdTaps();
    act();
  };
  // A clicked button must not keep the focus, or Enter and the space bar would press it again.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const name = key && h("kbd", { "aria-hidden": "true" }, key);
  return h("button", { type: "button", class: "button", onclick, onmousedown }, t(label), name);
}
