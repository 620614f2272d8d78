// The coach's worker. It has its own module, with the solver in it, so thinking never blocks typing.

import { fetchWords, siteUrl } from "../files.js";
import init, { Coach } from "../wasm/coach.js";

/** @typedef {{ ask: "hints" | "review", record: string, milliseconds: number }} Question */

const load = (/** @type {string} */ name) => init({ module_or_path: siteUrl(`engine/${name}_bg.wasm`) });
// The coach is several times as fast with SIMD, which Safari cannot compile before 16.4.
const ready = load("coach").catch((error) => {
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  return load("coach-plain");
});
// A failure to load is told to whoever asks.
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
async function answer({ ask, record, milliseconds }) {
  await ready;
  const coach = new Coach(record);
  await Promise.all(coach.lists().map((list) => shelve(coach, list)));
  const result = JSON.parse(coach[ask](milliseconds));
  coach.free();
  return result;
}

addEventListener("message", ({ data, ports: [reply] }) => {
  answer(data).then(
    (result) => reply.postMessage({ result }),
    (error) => reply.postMessage({ refusal: typeof error === "string" ? JSON.parse(error) : undefined }),
  );
});
