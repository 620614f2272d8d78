// The field and keyboard of whichever game is on. It turns input into moves and draws views,
// and does not care who judges the moves.

import { attribute, byId, fill } from "../dom.js";
import { keys } from "../engine.js";
import { explain, t } from "../messages.js";
import { announce, dismiss, tell } from "../status.js";
import { GallowsField } from "./gallows.js";
import { GridField } from "./grid.js";
import { Keyboard } from "./keyboard.js";
import { focusGame, listen } from "./typing.js";

/** @import { Outcome, View } from "../types.js" */
/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {GridField | GallowsField} field
 * @property {Keyboard} keyboard
 * @property {(input: string) => void | Promise<void>} move Answers by calling `update` or `refuse`.
 * @property {string[]} [waiting] Keys pressed while a move is away at a server.
 */

/** @type {Scene | undefined} */
let scene;
let touched = false;
const main = /** @type {HTMLElement} */ (byId("field").parentElement);

listen(press, (text) => {
  const letters = scene ? keys(scene.view.setup.lang, text) : [];
  letters.filter((letter) => scene?.keyboard.has(letter)).forEach(press);
});

/** @param {string} key */
function press(key) {
  if (scene?.view.status !== "playing") return;
  const current = scene;
  if (current.waiting) return void current.waiting.push(key);
  touched = true;
  dismiss();
  const input = current.field.press(key);
  const judged = input === undefined ? undefined : current.move(input);
  if (!judged) return;
  const waiting = (current.waiting = /** @type {string[]} */ ([]));
  void judged.finally(() => {
    current.waiting = undefined;
    // They were meant for this game, not for one that has begun since.
    if (scene === current) waiting.forEach(press);
  });
}

/**
 * Puts a game on the stage.
 * @param {View} view
 * @param {Scene["move"]} move
 */
export function open(view, move) {
  const field = view.grid ? new GridField(view.grid) : view.hangman && new GallowsField(view.hangman);
  if (!field) return;
  scene = { view, move, field, keyboard: new Keyboard(view.keyboard, Boolean(view.grid), press) };
  touched = view.moves > 0;
  showClue();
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

/** @param {string} [clue] */
export function showClue(clue) {
  const element = byId("clue");
  const text = clue ? t("game.clue-is", { clue }) : "";
  if (element.textContent !== text) fill(element, text);
  attribute(element, "tabindex", element.scrollHeight > element.clientHeight + 1 ? "0" : null);
}

export function showsClue() {
  return byId("clue").hasChildNodes();
}

/** @param {View} view A later view of the game that is on. */
export function update(view) {
  if (!scene) return;
  const { field, keyboard } = scene;
  const moved = view.moves > scene.view.moves;
  scene.view = view;
  if (moved) main.classList.toggle("revealing", Boolean(view.grid));
  main.classList.toggle("over", view.status !== "playing");
  attribute(byId("typing"), "aria-label", t("game.typing"));
  field.draw(view, moved);
  keyboard.draw(field.marks(view));
  if (moved) announce(field.narrate(view));
}

/** @param {Outcome} refusal */
export function refuse(refusal) {
  scene?.field.refuse();
  tell(explain("refusal", refusal));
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
 * @param {View} view
 */
export function ending({ status, secrets }) {
  const words = secrets.map((secret) => secret.capitals);
  return status === "won" ? t("game.won") : t("game.lost", { n: words.length, words });
}
