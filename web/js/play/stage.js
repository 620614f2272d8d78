// The stage: the playing field and keyboard of the current game. It passes keys on and draws views, whether
// the engine or a room's server judges the moves.

import { attribute, byId, fill } from "../dom.js";
import { t } from "../messages.js";
import { announce, dismiss, flash } from "../status.js";
import { holdTaps } from "../taps.js";
import { GridField } from "./grid.js";
import { HangmanField } from "./hangman.js";
import { Keyboard } from "./keyboard.js";
import { focusGame, listen } from "./typing.js";

/** @import { BoardView, Notice, Picture, Refusal, TypedRow } from "../../generated/types.js" */
/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Key
 * @property {string} name `Text`, `Tile`, `Enter`, `Backspace`, `ArrowLeft` or `ArrowRight`.
 * @property {string} [value] The text as it was typed, or the tile's place.
 *
 * @typedef {object} Scene
 * @property {BoardView} view
 * @property {GridField | HangmanField} field
 * @property {Keyboard} keyboard
 * @property {(key: Key) => void} onKey
 */

/** A result ignores taps until it has been in sight this long, as an earlier tap was meant for a key. */
const ARRIVAL_MS = 700;
/** How long a result waits for the tiles to turn, as in layout.css. */
const REVEAL_MS = 900;
/**
 * In a right-to-left language the arrow keys are swapped, so that the left arrow moves to the next tile.
 * @type {Record<string, string>}
 */
const MIRRORED = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** @type {Scene | undefined} */
let scene;
let touched = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let arrival;
const main = /** @type {HTMLElement} */ (byId("field").parentElement);

listen(press);

/** @param {Key} key */
export function press(key) {
  if (scene?.view.status !== "playing") return;
  touched = true;
  dismiss();
  scene.onKey({ ...key, name: (scene.view.rightToLeft && MIRRORED[key.name]) || key.name });
}

/**
 * Puts a game on the stage.
 * @param {BoardView} view
 * @param {Scene["onKey"]} onKey
 * @param {Picture} picture The picture that shows the lives in Hangman.
 */
export function open(view, onKey, picture) {
  const field = view.grid
    ? new GridField(view.grid, press)
    : view.hangman && new HangmanField(view.hangman, picture);
  if (!field) return;
  scene = { view, onKey, field, keyboard: new Keyboard(view.keyboard, Boolean(view.grid), press) };
  touched = view.moves > 0;
  holdTaps();
  announce("");
  showClue();
  field.element.dir = view.rightToLeft ? "rtl" : "ltr";
  fill(byId("field"), field.element);
  main.classList.remove("revealing");
  update(view);
  focusGame();
}

/**
 * Clears the stage.
 * @param {Child[]} content What to offer instead.
 */
export function close(...content) {
  scene = undefined;
  touched = false;
  for (const id of ["field", "keyboard", "coach", "actions", "clue"]) fill(byId(id));
  main.classList.remove("revealing");
  showResult(...content);
}

/** Whether the player has yet to start on the game that is on. */
export function isUntouched() {
  return !touched;
}

/** @param {string | null} [clue] */
export function showClue(clue) {
  const element = byId("clue");
  const text = clue ? t("game-clue-is", { clue }) : "";
  if (element.textContent !== text) fill(element, text);
  attribute(element, "tabindex", element.scrollHeight > element.clientHeight + 1 ? "0" : null);
}

/** @param {BoardView} view A later view of the game that is on. */
export function update(view) {
  if (!scene) return;
  const { field, keyboard } = scene;
  const moved = view.moves > scene.view.moves;
  if (scene.view.status === "playing" && view.status !== "playing") holdResult(Boolean(view.grid));
  scene.view = view;
  if (moved) main.classList.toggle("revealing", Boolean(view.grid));
  main.classList.toggle("over", view.status !== "playing");
  attribute(byId("typing"), "aria-label", t("game-typing"));
  field.draw(view, moved);
  keyboard.draw(field.marks(view));
  if (moved) announce(field.narrate(view));
}

/** @param {boolean} hasTiles */
function holdResult(hasTiles) {
  const turns = hasTiles && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  byId("result").classList.add("arriving");
  clearTimeout(arrival);
  arrival = setTimeout(
    () => byId("result").classList.remove("arriving"),
    ARRIVAL_MS + (turns ? REVEAL_MS : 0),
  );
}

/** @param {TypedRow} row */
export function drawRow(row) {
  if (scene?.field instanceof GridField) scene.field.drawRow(row);
}

/**
 * @param {Refusal} refusal
 * @param {number | null} board The board that the refusal is about, if there are several.
 */
export function refuse(refusal, board = null) {
  const sentence = t(`refusal-${refusal.kind}`, refusal);
  scene?.field.refuse();
  flash(board ? t("notice-refused", { refusal: sentence, board }) : sentence);
}

/** @param {Notice} notice */
export function notify(notice) {
  if (notice.kind === "refused") refuse(notice.refusal, notice.board);
  else flash(t(`notice-${notice.kind}`, notice));
}

/**
 * Covers the keyboard with `content`, or uncovers it when there is none.
 * @param {Child[]} content
 */
export function showResult(...content) {
  fill(byId("result"), ...content);
  byId("result").hidden = content.length === 0;
  byId("keyboard").inert = content.length > 0;
  // A key that had the focus has just gone inert.
  if (content.length > 0 && byId("keyboard").contains(document.activeElement)) focusGame();
}

/**
 * How a finished game ended, in words.
 * @param {BoardView} view
 */
export function ending({ status, secrets }) {
  const words = secrets.map((secret) => secret.capitals);
  const won = secrets.some((secret) => secret.article) ? "game-won-in-full" : "game-won";
  return t(status === "won" ? won : "game-lost", { n: words.length, words });
}
