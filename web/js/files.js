// The site's own files, found relative to the scripts in bundle/ so that any sub-path works.

/** @param {string} path From the site's root. */
export function siteUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @param {string} path From the site's root. */
export async function fetchText(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/**
 * A word list. Each line starts with a digit: how much of the line before to repeat.
 * @param {string} path From the site's root.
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
  return path && (path.endsWith(".tsv") ? fetchText(path) : fetchList(path));
}

/**
 * @typedef {object} Config What the host of the site chose.
 * @property {string} lang
 * @property {boolean} own Whether the host's own list replaces the bundled secrets.
 * @property {boolean} rooms Whether a server is behind the site.
 * @property {string[]} words The paths of the word files.
 */

/** @type {Promise<Config>} */
export const config = fetchText("config.json").then(JSON.parse);
