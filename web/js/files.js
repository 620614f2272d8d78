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
export async function fetchList(path) {
  let word = "";
  const lines = (await fetchText(path)).trimEnd().split("\n");
  return lines.map((line) => (word = word.slice(0, Number(line[0])) + line.slice(1))).join("\n");
}

/** @type {Promise<import("./types.js").Config>} */
export const config = fetchText("config.json").then(JSON.parse);
