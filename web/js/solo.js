// Solo play on the screen: its game, or why there is none.

import { followAddress, showAddress, takeStep } from "./address.js";
import { button } from "./controls.js";
import { languageName } from "./languages.js";
import { t } from "./messages.js";
import { offerButton } from "./offer.js";
import { clearScreen, drawGame, forgetDrawing, showEffect } from "./play/screen.js";
import { onChange, send, view } from "./player.js";
import { backupButton, resultOf } from "./result.js";
import { settings } from "./settings.js";
import { showGames } from "./dialogs/games.js";
import { showQuestion } from "./dialogs/question.js";
import { setStatus } from "./status.js";
import { labelOf, titleOf } from "./titles.js";
import { offerUpdate } from "./updates.js";

/** @import { Effect, Failure, GameView } from "../generated/types.js" */

/** The last game stays in sight this long, so that a quick change of game does not flicker. */
const LOADING_MS = 150;

/** @type {import("./play/screen.js").Front} */
const front = {
  send,
  caption,
  actions,
  result: resultOf,
  picture: () => (settings.picture === "balloons" ? "balloons" : "gallows"),
};
/** Whether solo play has the screen. "My lists" may have it instead. */
let isShown = false;
/** What is on the screen: "" for nothing, "game", or the JSON of a failure. */
let shown = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let loading;

/** @returns {Promise<void>} Resolves once there is a game on the screen, or a reason why not. */
export function start() {
  return new Promise((resolve) => {
    onChange((effects) => {
      if (!isShown) return;
      for (const effect of effects) show(effect);
      draw();
      if (shown) resolve();
    });
  });
}

/** @param {boolean} hasScreen */
export function giveScreen(hasScreen) {
  isShown = hasScreen;
  clearTimeout(loading);
  if (!hasScreen) shown = "";
}

/** Draws everything again, as is needed after a change of language. */
export function redraw() {
  shown = "";
  forgetDrawing();
  if (isShown) draw();
}

/** @param {Effect} effect */
function show(effect) {
  void showEffect(effect, front);
  if (effect.kind === "confirm-new-word") {
    showQuestion("discard", t("game-new"), () => send((player) => player.newWord(true)));
  }
}

function draw() {
  const current = view();
  const { game, failure } = current;
  showAddress(current);
  clearTimeout(loading);
  if (game) {
    shown = "game";
    if (drawGame(game, front)) offerUpdate();
  } else if (failure) drawFailure(failure);
  else if (shown) loading = setTimeout(drawLoading, LOADING_MS);
}

function drawLoading() {
  shown = "";
  clearScreen();
  setStatus(t("game-loading"), true);
}

/** @param {Failure} failure */
function drawFailure(failure) {
  if (shown === JSON.stringify(failure)) return;
  shown = JSON.stringify(failure);
  const mayPass = failure.kind === "not-loaded";
  clearScreen(
    mayPass && button(t("game-retry"), followAddress, "primary"),
    button(t("game-other"), showGames),
  );
  setStatus(mayPass ? t("game-cannot-load") : whyNotOpened(failure));
}

/** @param {GameView} game */
function caption(game) {
  const { lang, hard } = game.board.setup;
  const title = game.otherLanguage ? `${titleOf(game)} · ${languageName(lang)}` : titleOf(game);
  return hard ? t("title-hard", { title }) : title;
}

/** @param {GameView} game */
function actions({ board, canDiscard, ending, linkedLanguage, step }) {
  return [
    canDiscard && button(t("game-new"), () => send((player) => player.newWord(false)), "small"),
    step && !ending && button(labelOf(step), takeStep, "small"),
    ending?.worthABackup && backupButton(),
    offerButton(board.moves > 0, !linkedLanguage),
  ];
}

/** @param {Exclude<import("../generated/types.js").Failure, { kind: "not-loaded" }>} failure */
function whyNotOpened(failure) {
  if (failure.kind === "link") return t(`link-${failure.error.kind}`);
  return t(`setup-${failure.error.kind}`, failure.error);
}
