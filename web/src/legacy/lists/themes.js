// A bundled theme as one of "my lists".

import { fetchWords } from "../../engine/files.ts";
import { languageOf } from "../../engine/site.ts";
import { changeList, createList } from "./store.js";

/**
 * The id and name of each of a language's themes, sorted by name.
 * @param {string} lang
 */
export function themesOf(lang) {
  return (languageOf(lang)?.themes ?? []).toSorted(([, a], [, b]) => a.localeCompare(b, lang));
}

/**
 * Stores a new list of a theme's words and meanings.
 * @param {string} lang
 * @param {string} id
 */
export async function listOfTheme(lang, id) {
  const [themes = "", meanings] = await Promise.all([
    fetchWords(lang, "themes"),
    fetchWords(lang, "meanings"),
  ]);
  const [heading, ...words] = (themes.split("@").find((theme) => theme.startsWith(`${id} `)) ?? "")
    .trim()
    .split("\n");
  const list = createList(heading.slice(id.length + 1), lang, rowsOf(words, meanings));
  // A theme's words are in alphabetical order, so the list is set to be shuffled.
  return changeList(list, { choices: { ...list.choices, shuffled: true } });
}

/**
 * @param {string[]} words
 * @param {string} table A word, a tab and a clue on each line.
 */
export function rowsOf(words, table = "") {
  const clues = new Map(table.split("\n").map((line) => /** @type {[string, string]} */ (line.split("\t"))));
  return words.map((word) => ({ word, clue: clues.get(word) ?? "" }));
}
