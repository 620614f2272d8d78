// The site's configuration and its languages. They are known before the first screen is drawn.

import type { LanguageInfo } from "../../generated/types.js";
import { settings } from "../storage/settings.ts";
import { type Config, config } from "./files.ts";

export let site: Config;

export async function loadSite() {
  site = await config;
}

export function languageOf(code: string): LanguageInfo | undefined {
  return site.languages.find((language) => language.code === code);
}

/** A language's name in that language. The code serves as the name of one that has no folder. */
export function languageName(code: string): string {
  return languageOf(code)?.name ?? code;
}

/**
 * The codes and names of languages, for a menu. `use` selects the languages with bundled words, those with a
 * translated interface, or all of them.
 */
export function languageChoices(use: "words" | "interface" | "all"): [string, string][] {
  const serves = (language: LanguageInfo) =>
    ({ words: language.themes, interface: language.interface, all: true })[use];
  return site.languages.filter(serves).map(({ code, name }) => [code, name]);
}

/** The language of the words. A site with the host's own list always uses that list's language. */
export function wordLanguage(): string {
  return site.own ? site.lang : settings.value.words || site.lang;
}
