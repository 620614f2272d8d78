// The coach's worker. It has its own engine, with the solver in it, so thinking never blocks typing.

import { config, fetchList, siteUrl } from "../files.js";
import init, { Engine } from "../wasm/coach.js";

/**
 * @typedef {object} Question
 * @property {"advise" | "review"} ask
 * @property {string} record
 * @property {string} lang
 * @property {string[]} lists
 * @property {number} milliseconds
 */

const engine = init({ module_or_path: siteUrl("engine/coach_bg.wasm") }).then(() => new Engine(0n));
// A failure to load is told to whoever asks.
engine.catch(() => undefined);
const shelved = new Set();

/** @param {Question} question */
async function answer({ ask, record, lang, lists, milliseconds }) {
  const { words } = await config;
  const missing = lists.filter(
    (list) => words.includes(`words/${lang}/${list}.txt`) && !shelved.has(lang + list),
  );
  const [coach, ...texts] = await Promise.all([
    engine,
    ...missing.map((list) => fetchList(`words/${lang}/${list}.txt`)),
  ]);
  missing.forEach((list, i) => {
    coach.put(lang, list, texts[i]);
    shelved.add(lang + list);
  });
  return JSON.parse(coach[ask](record, milliseconds));
}

addEventListener("message", ({ data, ports: [reply] }) => {
  answer(data).then(
    (result) => reply.postMessage({ result }),
    (error) => reply.postMessage({ refusal: typeof error === "string" ? JSON.parse(error) : undefined }),
  );
});
