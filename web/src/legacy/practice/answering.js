// The controls that an answer is given with: four choices, or a field with tiles or keys.

import { icon } from "../controls.js";
import { h, styled } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { buttons } from "../pages/page.js";

/** @import { Question } from "../../../generated/types.js" */

/** The most keys in a row. */
const ROW = 11;

/**
 * @param {string[]} options
 * @param {(text: string) => unknown} answer
 */
export function choiceButtons(options, answer) {
  /** @type {(word: string, index: number) => HTMLElement} */
  const choice = (word, index) =>
    h(
      "button",
      { type: "button", class: "button", onclick: () => answer(word), "aria-keyshortcuts": index + 1 },
      h("kbd", { "aria-hidden": "true" }, String(index + 1)),
      h("bdi", {}, word),
    );
  return h("div", { class: "choices" }, ...options.map(choice));
}

/**
 * @param {Pick<Question, "stage" | "options">} question
 * @param {string[][]} keyboard The rows of on-screen keys. If empty, the device's keyboard is used.
 * @param {{ type(text: string): unknown, answer(text: string): unknown, giveUp?: HTMLElement }} front
 */
export function typingArea({ stage, options }, keyboard, { type, answer, giveUp }) {
  // A phone's own keyboard is kept closed where possible, because it would suggest the spelling.
  const input = h("input", {
    type: "text",
    dir: "auto",
    inputmode: stage === "order" || keyboard.length > 0 ? "none" : "text",
    maxlength: 120,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    "aria-label": t("practice-answer"),
    "aria-describedby": "cue",
  });
  input.oninput = () => type(input.value);
  const isByWord = options.some((tile) => /\p{L}.*\p{L}/u.test(tile));
  const put = (/** @type {string} */ text) =>
    type(isByWord ? `${input.value} ${text}`.trim() : input.value + text);
  const erase = () => type(input.value.replace(isByWord ? /\s*\S*$/ : /\P{M}?\p{M}*$/u, ""));
  const tiles = options.map((tile) => key(tile, () => put(tile)));
  const eraser = key(icon("backspace"), erase, t("game-backspace"));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (input.value.trim()) answer(input.value);
  };
  const keys =
    stage === "order"
      ? h("div", { class: "letter-tiles" }, ...tiles, eraser)
      : drawKeys(keyboard, put, eraser);
  // A tapped key must not take the focus from the field.
  keys.onmousedown = (event) => event.preventDefault();
  const check = h("button", { class: "button primary" }, t("practice-check"));
  return {
    elements: [h("form", { class: "form", onsubmit: submit }, input, keys, buttons(giveUp, check))],
    focus: () => input.focus({ preventScroll: true }),
    update: (/** @type {{ typed: string, question?: Question | null }} */ { typed, question }) => {
      if (input.value !== typed) input.value = typed;
      tiles.forEach((tile, index) => (tile.disabled = Boolean(question?.used[index])));
    },
  };
}

/**
 * @param {Node | string} face
 * @param {() => unknown} onclick
 * @param {string} [label]
 */
function key(face, onclick, label) {
  return h(
    "button",
    { type: "button", class: label ? "key wide" : "key", "aria-label": label, onclick },
    face,
  );
}

/**
 * @param {string[][]} keyboard
 * @param {(text: string) => unknown} put
 * @param {HTMLButtonElement} eraser
 */
function drawKeys([accents = [], ...letters], put, eraser) {
  const count = Math.ceil(accents.length / ROW);
  const size = Math.ceil(accents.length / count);
  const accentRows = Array.from({ length: count }, (_, row) => accents.slice(row * size, (row + 1) * size));
  const keyOf = (/** @type {string} */ letter) =>
    letter === " " ? key("␣", () => put(" "), t("hangman-space")) : key(letter, () => put(letter));
  const rows = [...accentRows, ...letters].map((row) => row.map(keyOf));
  rows.at(-1)?.push(eraser);
  const lines = rows.map((row, index) =>
    h("div", { class: index < count ? "keys accents" : "keys" }, ...row),
  );
  const group = h(
    "div",
    { class: "spelling-keys", role: "group", "aria-label": t("game-keyboard") },
    ...lines,
  );
  return styled(group, { across: Math.max(10, ...rows.map((row) => row.length)) });
}
