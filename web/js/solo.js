// Draws the engine's view of solo play, and sends it what the player does.

import { followAddress, showAddress, takeStep } from "./address.js";
import { askForHints } from "./coach/ask.js";
import { button, icon } from "./controls.js";
import { byId, fill, h } from "./dom.js";
import { explain, languageName, t } from "./messages.js";
import * as stage from "./play/stage.js";
import { focusGame } from "./play/typing.js";
import { onChange, send, view } from "./player.js";
import { backupButton, resultOf } from "./result.js";
import { showGames } from "./sheets/games.js";
import { showQuestion } from "./sheets/question.js";
import { dismiss, flash, setStatus } from "./status.js";
import { holdTaps } from "./taps.js";
import { labelOf, titleOf } from "./titles.js";
import { offerUpdate } from "./updates.js";

/** @import { Key } from "./play/stage.js" */
/** @import { Effect, Failure, GameView } from "./types.js" */

/** The last game stays in sight this long, so that a quick change of game does not flicker. */
const LOADING_MS = 150;

/** Which game is on the stage, and all of it but the row, as last drawn. */
let staged = { id: -1, drawn: "" };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let loading;

const hintLabel = h("span");
// It stays the same element from move to move, and so keeps the focus.
const hintButton = h(
  "button",
  { type: "button", id: "hint-button", onclick: askForHint },
  icon("hint"),
  hintLabel,
);

/** @returns {Promise<void>} Resolves once there is a game on the screen, or a reason why not. */
export function start() {
  return new Promise((resolve) => {
    onChange((effects) => {
      for (const effect of effects) show(effect);
      draw();
      if (staged.drawn) resolve();
    });
  });
}

/** Draws everything again, in another language. */
export function redraw() {
  staged.drawn = "";
  draw();
}

/** @param {Effect} effect */
function show(effect) {
  if (effect.kind === "notify") stage.notify(effect.notice);
  if (effect.kind === "ask-coach") void askCoach(effect.question, effect.record);
  if (effect.kind === "confirm-new-word") {
    showQuestion("discard", t("game.new"), () => send((player) => player.newWord(true)));
  }
}

function draw() {
  const current = view();
  const { game, failure } = current;
  showAddress(current);
  clearTimeout(loading);
  if (game) drawGame(game);
  else if (failure) drawFailure(failure);
  else if (staged.drawn) loading = setTimeout(drawLoading, LOADING_MS);
}

function drawLoading() {
  staged = { id: -1, drawn: "" };
  stage.close();
  setStatus(t("game.loading"), true);
}

/** @param {Failure} failure */
function drawFailure(failure) {
  const drawn = JSON.stringify(failure);
  if (staged.drawn === drawn) return;
  staged = { id: -1, drawn };
  const mayPass = failure.kind === "not-loaded";
  stage.close(
    mayPass && button(t("game.retry"), followAddress, "primary"),
    button(t("game.other"), showGames),
  );
  setStatus(mayPass ? t("game.cannot-load") : explain(failure.kind, failure.error));
}

/** @param {GameView} game */
function drawGame(game) {
  const { row, ...rest } = game;
  const drawn = JSON.stringify(rest);
  if (game.id !== staged.id) {
    stage.open(game.board, press);
    drawAround(game);
    offerUpdate();
  } else if (drawn !== staged.drawn) {
    stage.update(game.board);
    drawAround(game);
  }
  staged = { id: game.id, drawn };
  stage.drawRow(row);
}

/** @param {GameView} game */
function drawAround(game) {
  const { ending, step } = game;
  drawStatus(game);
  drawHintButton(game);
  stage.showClue(game.clue);
  fill(
    byId("actions"),
    game.hasClue && button(t("game.clue"), takeClue, "small"),
    game.canDiscard && button(t("game.new"), () => send((player) => player.newWord(false)), "small"),
    step && !ending && button(labelOf(step), takeStep, "small"),
    ending?.worthABackup && backupButton(),
  );
  stage.showResult(...(ending ? resultOf(game, ending) : []));
}

/** @param {GameView} game */
function drawStatus(game) {
  const title = game.otherLanguage
    ? `${titleOf(game)} · ${languageName(game.board.setup.lang)}`
    : titleOf(game);
  if (game.ending) setStatus(stage.ending(game.board));
  else if (game.thinking) setStatus(t("hint.thinking"), true);
  else if (game.hint) setStatus(explain("hint", game.hint));
  else setStatus(game.board.setup.hard ? t("title.hard", { title }) : title, true);
}

/** @param {GameView} game */
function drawHintButton({ canHint, canDiscard, step }) {
  hintButton.title = t("hint.button");
  hintButton.setAttribute("aria-label", t("hint.button"));
  // On a phone its name gives way when the room is needed.
  hintButton.classList.toggle("named", !canDiscard && !step);
  fill(hintLabel, t("hint.button"));
  if (canHint !== hintButton.isConnected) fill(byId("coach"), canHint && hintButton);
}

/** @param {Key} key */
function press({ name, value = "" }) {
  send((player) => player.press(name, value));
}

function askForHint() {
  holdTaps();
  dismiss();
  send((player) => player.hint());
}

function takeClue() {
  holdTaps();
  send((player) => player.clue());
  // The button that had the focus is gone.
  focusGame();
}

/**
 * @param {number} question
 * @param {string} record
 */
async function askCoach(question, record) {
  const { result = [], problem } = await askForHints(record);
  send((player) => player.advised(question, JSON.stringify(result)));
  if (problem) flash(problem);
}
