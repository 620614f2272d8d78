// Meanings and a teacher's clues, fetched the first time that one is wanted.

import { h } from "./dom.js";
import { config, fetchText } from "./files.js";

/** @type {Map<string, string>} */
const loaded = new Map();

/**
 * @param {string} path Of a file with a spelling, a tab and a text on each line.
 * @param {string} spelling
 */
async function lookUp(path, spelling) {
  if (!(await config).words.includes(path)) return undefined;
  const lines = loaded.get(path) ?? `\n${await fetchText(path)}\n`;
  loaded.set(path, lines);
  const at = lines.indexOf(`\n${spelling}\t`);
  return at < 0 ? undefined : lines.slice(at + spelling.length + 2, lines.indexOf("\n", at + 1));
}

/**
 * The host's own clue for a word, or else its bundled meaning. A game does without when they
 * cannot be fetched.
 * @param {string} lang
 * @param {string} spelling
 */
export async function meaning(lang, spelling) {
  try {
    const clue = await lookUp(`words/${lang}/clues.tsv`, spelling);
    return clue ?? (await lookUp(`words/${lang}/meanings.tsv`, spelling));
  } catch {
    return undefined;
  }
}

/**
 * An element that fills with the meanings of a finished game's secrets as they arrive.
 * @param {import("./types.js").View} view
 */
export function meaningsOf({ setup: { lang }, secrets }) {
  const list = h("div", { class: "meanings" });
  Promise.all(secrets.map(({ spelling }) => meaning(lang, spelling))).then((texts) => {
    texts.forEach(
      (text, i) => text && list.append(h("p", { lang }, h("b", {}, secrets[i].capitals), `: ${text}`)),
    );
    // The list may scroll, now or once the phone is turned, so a keyboard must reach it.
    if (list.hasChildNodes()) list.tabIndex = 0;
  });
  return list;
}
