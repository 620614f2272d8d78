// Playing alone: the engine in the page judges, and the game in hand is kept in storage.

import { today } from "./calendar.js";
import { button, iconButton, link } from "./controls.js";
import { byId, fill } from "./dom.js";
import * as engine from "./engine.js";
import { keep, loadHistory } from "./history.js";
import { meaning } from "./meanings.js";
import { explain, t } from "./messages.js";
import { setupOf, titleOf } from "./place.js";
import * as stage from "./play/stage.js";
import { focusGame } from "./play/typing.js";
import { resultOf } from "./result.js";
import { showGames } from "./sheets/games.js";
import { stand, tell } from "./status.js";
import { Slot } from "./storage.js";
import { offerUpdate } from "./updates.js";

/** @import { Place } from "./place.js" */
/** @import { View } from "./types.js" */

/** @type {{ place: Place, slot: Slot<string>, record: string, clue?: string } | undefined} */
let game;
/** @type {Place} The last place asked for, even if it had no game to give. */
let here = { mode: "termo" };
/** @type {{ game: object, moves: number, texts: Promise<string[]>, given: number } | undefined} */
let hints;
/** Counts calls of `visit`, so that a slow one gives way to a later one. */
let visits = 0;
/** @type {Map<string, Slot<string>>} */
const slots = new Map();

/** @param {string} name */
function slotNamed(name) {
  const slot = slots.get(name) ?? new Slot(`game.${name}`, (text) => (engine.view(text), text));
  slots.set(name, slot);
  return slot;
}

/** @param {View} view */
const halfPlayed = ({ moves, hints, status }) => moves + hints > 0 && status === "playing";

/**
 * Opens the game of a place: the one in hand there, or else a new one.
 * @param {Place} place
 * @param {boolean} afresh Leaves a half-played game behind.
 * @returns {Promise<unknown>} The error, if there is no game to be had. The player has been told.
 */
export async function visit(place, afresh = false) {
  const turn = ++visits;
  here = place;
  try {
    const found = await (place.token === undefined ? find(place, afresh) : challenge(place.token));
    const { setup } = engine.view(found.record);
    await engine.prepare(setup);
    if (turn !== visits) return undefined;
    game = { place, ...found, record: engine.adjust(found.record, setupOf({ mode: setup.mode })) };
    stage.open(engine.view(game.record), move);
    draw();
    if (afresh) game.slot.write(game.record);
    offerUpdate();
    return undefined;
  } catch (error) {
    if (turn !== visits) return undefined;
    game = undefined;
    stage.close(
      !(error instanceof engine.Refused) && button(t("game.retry"), () => visit(place), "primary"),
      button(t("game.other"), () => showGames(place)),
    );
    const group = place.token === undefined ? "setup" : "link";
    stand(error instanceof engine.Refused ? explain(group, error.outcome) : t("game.cannot-load"));
    return error;
  }
}

/**
 * @param {Place} place
 * @param {boolean} afresh
 */
async function find(place, afresh) {
  const setup = setupOf(place);
  const series = place.day === "daily" ? "daily" : place.day ? "archive" : "free";
  const slot = slotNamed(`${setup.mode}.${setup.lang}.${series}`);
  const saved = slot.read();
  if (saved) {
    // The tab may have closed before the finished game reached the history.
    void keep(saved);
    const view = engine.view(saved);
    const { puzzle = 0 } = view.setup;
    // A puzzle begun before midnight can still be finished after it.
    const wanted = series === "daily" ? puzzle >= today() - 1 : puzzle === (setup.puzzle ?? 0);
    if (halfPlayed(view) && wanted && !afresh) return { slot, record: saved };
  }
  await Promise.all([engine.prepare(setup), setup.puzzle && loadHistory()]);
  const record = engine.deal(setup);
  return { slot, record: engine.played(record) ?? record };
}

/** @param {string} token */
function challenge(token) {
  const [record, clue] = engine.openChallenge(token);
  const slot = slotNamed("challenge");
  const saved = slot.read();
  const name = (/** @type {string} */ text) => engine.view(text).setup.mode + engine.secret(text);
  return { slot, clue, record: saved && name(saved) === name(record) ? saved : record };
}

/** Follows a change of settings, of the day, or of the history. */
export async function refresh() {
  if (!game) {
    // The change may be the cure for a game that could not be dealt.
    if (visits > 0) await visit(here);
    return;
  }
  const view = engine.view(game.record);
  const wanted = setupOf({ ...game.place, mode: view.setup.mode });
  const differs = (/** @type {keyof typeof wanted} */ name) =>
    (view.setup[name] || 0) !== (wanted[name] || 0);
  const lives = view.hangman && wanted.lives && view.hangman.lives !== wanted.lives;
  const outdated = lives || /** @type {const} */ (["evil", "list", "length", "puzzle"]).some(differs);
  const played = view.status === "playing" && engine.played(game.record);
  if (game.place.token === undefined && (differs("lang") || (view.moves === 0 && outdated))) {
    await visit(game.place);
    return;
  }
  if (played) stage.open(engine.view(played), move);
  game.record = played || engine.adjust(game.record, wanted);
  draw();
}

/** Takes up the moves that another tab has made in the same daily puzzle. */
export function followOtherTab() {
  const saved = game?.place.day && game.slot.read();
  if (!game || !saved) return;
  const [ours, theirs] = [game.record, saved].map(engine.view);
  if (ours.setup.puzzle !== theirs.setup.puzzle || ours.moves >= theirs.moves) return;
  game.record = saved;
  stage.open(theirs, move);
  draw();
}

/** Where the player is, for the sheets to open on. */
export function currentPlace() {
  return here;
}

/** @param {string} input */
function move(input) {
  if (!game) return;
  try {
    game.record = engine.play(game.record, input);
  } catch (error) {
    if (!(error instanceof engine.Refused)) throw error;
    return stage.refuse(error.outcome);
  }
  draw();
  game.slot.write(game.record);
  void keep(game.record);
}

function draw() {
  if (!game) return;
  const { place, record, clue } = game;
  const view = engine.view(record);
  const { setup } = view;
  const playing = view.status === "playing";
  const again = () => visit(place, true);
  const newDay = place.day === "daily" && setup.puzzle !== today();
  stage.update(view);
  const title = setup.hard ? t("title.hard", { title: titleOf(setup) }) : titleOf(setup);
  stand(playing ? title : stage.ending(view), playing);
  if (clue || !playing) stage.showClue(playing ? clue : undefined);

  // The button stays the same element from move to move, and so keeps the focus.
  const coached = playing && setup.list;
  if (!coached || byId("coach").firstElementChild?.getAttribute("aria-label") !== t("hint.button")) {
    fill(byId("coach"), coached && iconButton("hint", t("hint.button"), giveHint));
  }
  const hasMeaning = view.hangman && setup.list && !setup.evil && !stage.showsClue();
  fill(
    byId("actions"),
    playing && hasMeaning && button(t("game.clue"), () => giveClue(record), "small"),
    playing && newDay && button(t("game.today"), again, "small"),
    halfPlayed(view) && setup.list && !setup.puzzle && button(t("game.new"), again, "small"),
  );
  if (playing) return stage.showResult();
  const free = setup.list && !setup.puzzle;
  const next = newDay
    ? button(t("game.today"), again, "primary")
    : free
      ? button(t("game.again"), again, "primary")
      : link(t("game.free"), `#${setup.mode}`, "primary");
  stage.showResult(...resultOf(record, next, place.day === "daily" && !newDay));
}

/** Each press in one turn tells a little more. */
async function giveHint() {
  const asked = game;
  if (!asked) return;
  const { record } = asked;
  const { moves } = engine.view(record);
  if (hints?.game !== asked || hints.moves !== moves) {
    const texts = import("./coach/hints.js").then(
      ({ hintsFor }) => hintsFor(record),
      () => Promise.reject(new Error(t("hint.unavailable"))),
    );
    hints = { game: asked, moves, texts, given: 0 };
    stand(t("hint.thinking"), true);
  }
  const turn = hints;
  try {
    const texts = await turn.texts;
    if (game !== asked || engine.view(asked.record).moves !== moves) return;
    if (turn.given < texts.length) {
      turn.given += 1;
      asked.record = engine.takeHint(asked.record);
      asked.slot.write(asked.record);
    }
    stand(texts[turn.given - 1]);
  } catch (error) {
    hints = undefined;
    draw();
    if (error instanceof Error) tell(error.message);
  }
}

/** @param {string} record */
async function giveClue(record) {
  const secret = engine.secret(record);
  const text = await meaning(engine.view(record).setup.lang, secret);
  if (!game || engine.secret(game.record) !== secret) return;
  if (!text) return tell(t("game.no-clue"));
  stage.showClue(engine.conceal(record, text));
  draw();
  // The button that had the focus is gone.
  focusGame();
}
