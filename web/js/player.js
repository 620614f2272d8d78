// The player's games. The engine decides everything about them; this module sends it events, and does the
// loading and storing that it asks for.

import { dayOf } from "./calendar.js";
import { ready } from "./engine.js";
import { config, fetchWords } from "./files.js";
import { gameLog } from "./record-log.js";
import { readGame, saveGame, savedNames } from "./saves.js";
import { settings } from "./settings.js";
import { report } from "./storage.js";
import { Player } from "./wasm/engine.js";

/** @import { Config } from "./files.js" */
/** @import { Effect, Mode, PastGame, Preferences, Series, Stats, View } from "../generated/types.js" */

/** How many records are replayed at a time, before the browser may draw and handle input. */
const BATCH = 200;

/** @type {Player} */
let player;
/** @type {Config} */
let site;
/** @type {(effects: Effect[]) => void} */
let changed = () => undefined;
/** @type {Set<string>} The stored records that the engine has been given. */
const known = new Set();
/** @type {Promise<void> | undefined} */
let wholeHistory;
/** Whether the last finished games were stored. */
let recording = Promise.resolve(true);

/** Nothing else here may be called until this resolves. */
export const started = Promise.all([config, ready]).then(([loaded]) => {
  site = loaded;
  player = newPlayer();
  gameLog.onNew((records) => replay(records).then(refresh));
});

/** Creates an engine that uses this device's clock and saved games, and has no game open. */
export function newPlayer() {
  const seed = crypto.getRandomValues(new BigUint64Array(1))[0];
  const device = { time: () => Date.now(), day: () => dayOf(new Date()), names: savedNames, read: readGame };
  return new Player(preferences(), seed, device);
}

/** The language of the words. A site with the host's own list always uses that list's language. */
export function wordLanguage() {
  return site.own ? site.lang : settings.words || site.lang;
}

function preferences() {
  const { hard, anyWord, evil, gridSize, topic, size, lives, list } = settings;
  /** @type {Preferences} */
  const chosen = {
    lang: wordLanguage(),
    own: site.own,
    hard,
    anyWord,
    evil,
    gridSize,
    size: size || null,
    theme: topic || null,
    lives,
    full: list === "full",
    meaningsAsClues: true,
  };
  return JSON.stringify(chosen);
}

/** @param {typeof changed} listener Called after each event, with its effects. */
export function onChange(listener) {
  changed = listener;
}

/**
 * Hands the engine an event, as in `send((player) => player.hint())`.
 * @param {(player: Player) => string} event
 */
export function send(event) {
  const effects = handle(event);
  changed(effects);
  return effects;
}

/**
 * @param {(player: Player) => string} event
 * @returns {Effect[]}
 */
function handle(event) {
  /** @type {Effect[]} */
  const effects = JSON.parse(event(player));
  const saved = effects.filter((effect) => effect.kind === "save" && saveGame(effect.name, effect.text));
  for (const effect of effects) begin(effect);
  return saved.length > 0 ? [...effects, ...handle((player) => player.saved())] : effects;
}

/**
 * Starts an effect. If it takes time, its outcome reaches the engine as a later event.
 * @param {Effect} effect
 */
function begin(effect) {
  if (effect.kind === "load") void load(effect.lang, effect.file);
  if (effect.kind === "record") recording = record(effect.records);
  if (effect.kind === "unreadable") report(effect.error.kind);
  if (effect.kind === "read-history") {
    const reading = readHistory(effect);
    if (!effect.containing) wholeHistory ??= reading;
  }
}

/**
 * @param {string} lang
 * @param {string} file
 */
function load(lang, file) {
  return fetchWords(lang, file).then(
    (text) => send((player) => player.loaded(lang, file, text)),
    () => send((player) => player.notLoaded(lang, file)),
  );
}

/** @param {string[]} records */
async function record(records) {
  const stored = await gameLog.add(records);
  if (stored) {
    for (const record of records) known.add(record);
    handle((player) => player.recorded(records));
  }
  return stored;
}

/** @param {{ containing: string, starting: string[] }} wanted */
async function readHistory({ containing, starting }) {
  const records = (await Promise.all(starting.map((start) => gameLog.read(start)))).flat();
  await replay(records.filter((record) => record.includes(containing)));
  send((player) => player.historyRead(containing, starting));
}

/** @param {string[]} records */
async function replay(records) {
  for (let start = 0; start < records.length; start += BATCH) {
    const batch = records.slice(start, start + BATCH).filter((record) => !known.has(record));
    if (batch.length === 0) continue;
    for (const record of batch) known.add(record);
    handle((player) => player.found(batch));
    if (start + BATCH < records.length) await yieldToPage();
  }
}

/** Lets the browser draw and handle input. It uses a message, as a timer may be delayed by 4 ms. */
function yieldToPage() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Resolves once the engine knows every stored game, or storage has failed. */
export async function loadHistory() {
  await started;
  if (!wholeHistory) handle((player) => player.needHistory());
  await wholeHistory;
}

/** Has the engine catch up, since the date may have changed or another tab may have played. */
export function refresh() {
  send((player) => player.refresh());
}

/** Catches up on the history too, since a tab that was asleep missed the other tabs' messages. */
export function wake() {
  refresh();
  handle((player) => player.needHistory());
}

export function followSettings() {
  send((player) => player.prefer(preferences()));
}

/** @param {string} text An exported history. */
export async function importHistory(text) {
  await loadHistory();
  const effects = send((player) => player.importHistory(text));
  return { effects, stored: await recording };
}

/** @returns {View} */
export function view() {
  return JSON.parse(player.view());
}

/** The record of the open game. */
export function gameRecord() {
  return player.record() ?? "";
}

/** The open game's score and emoji grid. */
export function shareText() {
  return player.share(settings.contrast);
}

/**
 * @param {{ mode: Mode, series: Series, lang: string }} category
 * @returns {Stats}
 */
export function stats({ mode, series, lang }) {
  return JSON.parse(player.stats(mode, series, lang));
}

/**
 * @param {number} count
 * @returns {PastGame[]} The latest first.
 */
export function pastGames(count) {
  return JSON.parse(player.past(count));
}

/**
 * @param {{ mode: Mode, series: Series, lang: string }} category
 * @param {number} count
 * @returns {PastGame[]}
 */
export function pastGamesOf({ mode, series, lang }, count) {
  return JSON.parse(player.pastOf(mode, series, lang, count));
}

/**
 * @param {Mode} mode
 * @returns {Map<number, boolean>} Whether each finished puzzle was won, by its number.
 */
export function results(mode) {
  return new Map(JSON.parse(player.results(mode)));
}

/** The number of today's puzzle. */
export function today() {
  return player.today();
}

export function exportHistory() {
  return player.exportHistory();
}
