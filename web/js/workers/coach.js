// The coach's worker. It has its own module, with the solver in it, so thinking never blocks typing.

import { fetchWords } from "../files.js";
import init, { Coach, trend, trendGames } from "../wasm/coach.js";
import { fetchFile, serve } from "./transport.js";

/**
 * @typedef {object} Search
 * @property {"hints" | "review" | "help"} ask
 * @property {string} game A game's record or, for help, an external game.
 * @property {string} [own]
 * @property {boolean} everyWord
 * @property {number} [milliseconds] The time limit for a hint's search.
 */
/** @typedef {Search | { ask: "trend-games" } | { ask: "trend", skills: number[] }} Question */

const load = (/** @type {string} */ name) => init({ module_or_path: fetchFile(`engine/${name}_bg.wasm`) });
// The coach is several times as fast with SIMD, which Safari cannot compile before 16.4.
const ready = load("coach").catch((error) => {
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  return load("coach-plain");
});
// A failure to load is reported in the reply to each question, so it is ignored here.
ready.catch(() => undefined);
/** @type {Map<string, string | undefined>} */
const lists = new Map();

/**
 * @param {Coach} coach
 * @param {string} list
 */
async function shelve(coach, list) {
  const name = `${coach.lang()}/${list}`;
  const text = lists.get(name) ?? (await fetchWords(coach.lang(), list));
  lists.set(name, text);
  if (text) coach.put(list, text);
}

/** @param {Question} question */
async function answer(question) {
  await ready;
  if (question.ask === "trend-games") return trendGames();
  if (question.ask === "trend") return JSON.parse(trend(Uint8Array.from(question.skills)));
  return search(question);
}

/** @param {Search} question */
async function search({ ask, game, own, everyWord, milliseconds = 0 }) {
  const coach = ask === "help" ? Coach.ofExternalGame(game) : Coach.ofRecord(game);
  const names = [...coach.lists(), everyWord ? "blocked" : "familiar"];
  if (own) coach.put("own", own);
  else await Promise.all(names.map((list) => shelve(coach, list)));
  try {
    return JSON.parse(ask === "review" ? coach.review(game) : coach[ask](game, milliseconds));
  } finally {
    coach.free();
  }
}

serve(answer);
