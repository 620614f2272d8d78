// The site's configuration, words and messages.

import { fetchFile } from "./transport/network.js";

/** @param {string} path The path from the site's root. */
async function fetchText(path) {
  return (await fetchFile(path)).text();
}

/**
 * Fetches and expands a word list. Each line of the file starts with a digit, which says how many characters
 * of the previous word to repeat.
 * @param {string} path The path from the site's root.
 */
async function fetchList(path) {
  let word = "";
  const lines = (await fetchText(path)).trimEnd().split("\n");
  return lines.map((line) => (word = word.slice(0, Number(line[0])) + line.slice(1))).join("\n");
}

/**
 * One of a language's lists, or its `meanings` or `clues`.
 * @param {string} lang
 * @param {string} name
 * @returns {Promise<string | undefined>} Nothing if the site has no such file.
 */
export async function fetchWords(lang, name) {
  const path = (await config).words.find((path) => path.startsWith(`words/${lang}/${name}.`));
  if (!path) return undefined;
  return inUse(path, await (path.endsWith(".tsv") ? fetchText(path) : fetchList(path)));
}

/**
 * The Fluent text of one file of messages.
 * @param {string} name
 */
export async function fetchMessages(name) {
  const path = `messages/${name}.txt`;
  return inUse(path, await fetchText(path));
}

/**
 * The optional files that this page has used, which the service worker must cache too. `events` fires "use"
 * each time a path is added.
 */
export const used = { paths: /** @type {Set<string>} */ (new Set()), events: new EventTarget() };

/** @param {string} path */
export function markInUse(path) {
  if (used.paths.has(path) || !/^(words|messages)\/|coach-plain|reader_bg|^guide/.test(path)) return;
  used.paths.add(path);
  used.events.dispatchEvent(new Event("use"));
}

/**
 * @template T
 * @param {string} path
 * @param {T} content
 */
function inUse(path, content) {
  markInUse(path);
  return content;
}

/**
 * @typedef {object} Config What the host of the site chose.
 * @property {string} lang
 * @property {boolean} own Whether the host's own list replaces the bundled secrets.
 * @property {boolean} rooms Whether a server is behind the site.
 * @property {string[]} words The paths of the word files.
 * @property {import("../generated/types.js").LanguageInfo[]} languages
 */

/** @type {Promise<Config>} */
export const config = fetchText("config.json").then(JSON.parse);
