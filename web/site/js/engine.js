// The rules engine and its word lists. A game is handled as its record, an opaque string.

import init, { Engine } from "../engine/engine.js";
import { config, fetchText, siteUrl } from "./files.js";

/** @import { Outcome, Setup, View } from "./types.js" */

/** The engine's "no", with its typed cause. */
export class Refused extends Error {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    super(outcome.kind);
    this.outcome = outcome;
  }
}

/** @type {Engine} */
let engine;
const shelved = new Set();

const ready = init({ module_or_path: siteUrl("engine/engine_bg.wasm") }).then(() => {
  engine = new Engine(crypto.getRandomValues(new BigUint64Array(1))[0]);
});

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
 * Loads the engine and whatever `setup` needs. After that, the other functions answer at once.
 * @param {Setup} setup
 */
export async function prepare(setup) {
  const [{ words }] = await Promise.all([config, ready]);
  /** @type {string[]} */
  const lists = JSON.parse(ask(() => engine.lists(JSON.stringify(setup))));
  const loads = [...lists, "own"].map(async (list) => {
    const path = `words/${setup.lang}/${list}.txt`;
    if (!words.includes(path) || shelved.has(path)) return;
    engine.put(setup.lang, list, await fetchText(path));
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
  return ask(() => engine.play(record, input, Date.now()));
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
