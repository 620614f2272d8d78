// Draws the engine's view of a game and the controls around it, and sends the engine the player's input.
// The game is a solo one, or one of a run through a list.

import { askForHints } from "../coach/ask.js";
import { button, icon } from "../controls.js";
import { byId, fill, h } from "../dom.js";
import { t } from "../messages.js";
import { dismiss, flash, setStatus } from "../status.js";
import { holdTaps } from "../taps.js";
import * as stage from "./stage.js";
import { focusGame } from "./typing.js";

/** @import { Child } from "../dom.js" */
/** @import { Effect, Ending, GameView, Picture } from "../../generated/types.js" */

/**
 * @typedef {object} Front The owner of the game (solo play or a run), which supplies what surrounds it.
 * @property {(event: (player: import("../wasm/engine.js").Player) => string) => unknown} send
 * @property {(game: GameView) => string} caption
 * @property {(game: GameView) => Child[]} actions
 * @property {(game: GameView, ending: Ending) => Child[]} result
 * @property {() => Picture} picture
 * @property {string} [own] The words that the coach is to reason over, if not the site's.
 */

/**
 * The game on the stage. `drawn` is its last view as JSON, without the typed row.
 * @type {{ front?: Front, id?: number, picture?: Picture, drawn?: string }}
 */
let staged = {};

const hintLabel = h("span");
// The hint button stays the same element from move to move, so that it keeps the focus.
const hintButton = h(
  "button",
  { type: "button", id: "hint-button", onclick: askForHint },
  icon("hint"),
  hintLabel,
);

/**
 * @param {GameView} game
 * @param {Front} front
 * @returns {boolean} Whether the game differs from the one that was on the stage.
 */
export function drawGame(game, front) {
  const { row, ...rest } = game;
  const drawn = JSON.stringify(rest);
  const isNew = game.id !== staged.id || front !== staged.front;
  const picture = front.picture();
  if (isNew || picture !== staged.picture) {
    stage.open(
      game.board,
      ({ name, value = "" }) => front.send((player) => player.press(name, value)),
      picture,
    );
  } else if (drawn !== staged.drawn) {
    stage.update(game.board);
  }
  if (isNew || drawn !== staged.drawn) drawAround(game, front);
  staged = { front, id: game.id, picture, drawn };
  stage.drawRow(row);
  return isNew;
}

/** Makes the next `drawGame` redraw everything, as is needed after a change of language. */
export function forgetDrawing() {
  staged.drawn = "";
}

/** @param {Child[]} content What to offer in place of a game. */
export function clearScreen(...content) {
  staged = {};
  stage.close(...content);
}

/**
 * @param {Effect} effect
 * @param {Front} front
 */
export async function showEffect(effect, front) {
  if (effect.kind === "notify") stage.notify(effect.notice);
  if (effect.kind !== "ask-coach") return;
  const { result = [], problem } = await askForHints(effect.record, front.own);
  front.send((player) => player.advised(effect.question, JSON.stringify(result)));
  if (problem) flash(problem);
}

/**
 * @param {GameView} game
 * @param {Front} front
 */
function drawAround(game, front) {
  if (game.ending) setStatus(stage.ending(game.board));
  else if (game.thinking) setStatus(t("hint-thinking"), true);
  else if (game.hint) setStatus(t(`hint-${game.hint.kind}`, game.hint));
  else setStatus(front.caption(game), true);
  drawHintButton(game);
  stage.showClue(game.clue);
  fill(byId("actions"), game.hasClue && button(t("game-clue"), takeClue, "small"), ...front.actions(game));
  stage.showResult(...(game.ending ? front.result(game, game.ending) : []));
}

/** @param {GameView} game */
function drawHintButton({ canHint, canDiscard, step }) {
  hintButton.title = t("hint-button");
  hintButton.setAttribute("aria-label", t("hint-button"));
  // On a phone, the button's label is hidden when other buttons need the room.
  hintButton.classList.toggle("named", !canDiscard && !step);
  fill(hintLabel, t("hint-button"));
  if (canHint !== hintButton.isConnected) fill(byId("coach"), canHint && hintButton);
}

function askForHint() {
  holdTaps();
  dismiss();
  staged.front?.send((player) => player.hint());
}

function takeClue() {
  holdTaps();
  staged.front?.send((player) => player.clue());
  // The button that had the focus is gone.
  focusGame();
}
