// The rules engine and its word lists. A game is handled as its record, an opaque string.

import init, * as wasm from "./wasm/engine.js";
import { config, fetchList, siteUrl } from "./files.js";

/** @import { Outcome, Setup, Stats, View } from "./types.js" */

/** The engine's "no", with its typed cause. */
export class Refused extends Error {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    super(outcome.kind);
    this.outcome = outcome;
  }
}

/** @type {wasm.Engine} */
let engine;
const shelved = new Set();
let lastMove = 0;

/** Nothing else here may be called until this resolves. */
export const ready = init({ module_or_path: siteUrl("engine/engine_bg.wasm") }).then(() => {
  engine = new wasm.Engine(crypto.getRandomValues(new BigUint64Array(1))[0]);
});

/** Whether the engine arrived. */
export const loaded = ready.then(() => true).catch(() => false);

/**
 * @template T
 * @param {() => T} call
 */
function ask(call) {
  try {
    return call();
  } catch (error) {
    throw typeof error === "string" ? new Refused(JSON.parse(error)) : error;
  }
}

/**
 * Loads the lists that `setup` needs.
 * @param {Setup} setup
 */
export async function prepare(setup) {
  const { words } = await config;
  const loads = [...lists(setup), "own"].map(async (list) => {
    const path = `words/${setup.lang}/${list}.txt`;
    if (!words.includes(path) || shelved.has(path)) return;
    engine.put(setup.lang, list, await fetchList(path));
    shelved.add(path);
  });
  await Promise.all(loads);
}

/** @param {Setup} setup */
export function deal(setup) {
  return ask(() => engine.deal(JSON.stringify(setup)));
}

/**
 * @param {string} record
 * @param {string} input
 */
export function play(record, input) {
  // The time of its last move is part of a game's identity, so no two moves share one.
  lastMove = Math.max(Date.now(), lastMove + 1);
  return ask(() => engine.play(record, input, lastMove));
}

/**
 * @param {string} record
 * @param {Setup} setup
 */
export function adjust(record, setup) {
  return ask(() => engine.adjust(record, JSON.stringify(setup)));
}

/**
 * @param {string} record
 * @returns {View}
 */
export function view(record) {
  return JSON.parse(ask(() => engine.view(record)));
}

/**
 * The keys that typing `text` presses: `ã` is A.
 * @param {string} lang
 * @param {string} text
 */
export function keys(lang, text) {
  return [...ask(() => engine.keys(lang, text))];
}

/** @type {(setup: Setup, puzzle: number, today: number) => Setup} */
export const daily = (setup, puzzle, today) =>
  JSON.parse(ask(() => wasm.daily(JSON.stringify(setup), puzzle, today)));

/** @type {(record: string, contrast: boolean) => string} */
export const share = (record, contrast) => ask(() => wasm.share(record, contrast));

/** @type {(record: string) => string} */
export const secret = (record) => ask(() => wasm.secret(record));

/** @type {(record: string, text: string) => string} */
export const conceal = (record, text) => ask(() => wasm.conceal(record, text));

/** @type {(setup: Setup, word: string, clue: string) => string} */
export const packChallenge = (setup, word, clue) =>
  ask(() => wasm.packChallenge(JSON.stringify(setup), word, clue));

/** @type {(token: string) => [record: string, clue: string]} */
export const openChallenge = (token) => JSON.parse(ask(() => wasm.openChallenge(token)));

/** @type {(record: string) => boolean} */
export const remember = (record) => ask(() => engine.remember(record));

/** @type {(record: string) => string | undefined} */
export const played = (record) => ask(() => engine.played(record));

/** @type {(setup: Setup, today: number) => Stats} */
export const stats = (setup, today) => JSON.parse(ask(() => engine.stats(JSON.stringify(setup), today)));

/** @type {(setup: Setup) => Map<number, boolean>} */
export const puzzles = (setup) => new Map(JSON.parse(ask(() => engine.puzzles(JSON.stringify(setup)))));

/** @type {() => string} */
export const exportHistory = () => engine.exportHistory();

/** @type {(text: string) => { added: string[], known: number, unreadable: number }} */
export const importHistory = (text) => JSON.parse(ask(() => engine.importHistory(text)));

/** @type {(setup: Setup) => string[]} */
export const lists = (setup) => JSON.parse(ask(() => engine.lists(JSON.stringify(setup))));

/** @type {(record: string) => string} */
export const takeHint = (record) => ask(() => wasm.takeHint(record));
