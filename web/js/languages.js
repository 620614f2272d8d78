// The site's languages, which its configuration lists. They are known once the messages have loaded.

import { config } from "./files.js";

/** @import { LanguageInfo } from "../generated/types.js" */

/** @type {LanguageInfo[]} */
let languages = [];

export async function loadLanguages() {
  languages = (await config).languages;
}

/** @param {string} code */
export function languageOf(code) {
  return languages.find((language) => language.code === code);
}

/** @param {string} code The language's code, which also serves as the name if it has no folder. */
export function languageName(code) {
  return languageOf(code)?.name ?? code;
}

/**
 * The codes and names of languages, for a menu. `use` selects the languages with bundled words, those with a
 * translated interface, or all of them.
 * @param {"words" | "interface" | "all"} use
 * @returns {[string, string][]}
 */
export function languageChoices(use) {
  const serves = (/** @type {LanguageInfo} */ language) =>
    ({ words: language.themes, interface: language.interface, all: true })[use];
  return languages.filter(serves).map(({ code, name }) => [code, name]);
}
