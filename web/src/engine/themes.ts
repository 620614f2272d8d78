// Letrado's own words, as lists.

import type { ListRow } from "../../generated/types.js";
import { fetchWords } from "./files.ts";
import { emptyList } from "./lesson.ts";
import { storeNew, withNewIds } from "./lists.ts";
import { randomId } from "./random.ts";
import { languageOf } from "./site.ts";

/** The id and name of each of a language's themes, sorted by name. */
export function themesOf(lang: string): [string, string][] {
  return (languageOf(lang)?.themes ?? []).toSorted(([, a], [, b]) => a.localeCompare(b, lang));
}

/** Stores a new list of a theme's words and meanings, and returns its id. */
export async function listOfTheme(lang: string, id: string): Promise<string> {
  const [themes = "", meanings] = await Promise.all([fetchWords(lang, "themes"), cluesIn(lang, "meanings")]);
  const theme = themes.split("@").find((text) => text.startsWith(`${id} `)) ?? "";
  const [heading, ...words] = theme.trim().split("\n");
  const list = emptyList(randomId(), heading.slice(id.length + 1), lang);
  // A theme's words are in alphabetical order, so the list is set to be shuffled.
  const choices = { ...list.choices, shuffled: true };
  return storeNew({ ...list, choices, rows: withNewIds(rowsOf(words, meanings)) });
}

/** The rows of the words that this site was made with. */
export async function rowsOfSite(lang: string): Promise<Partial<ListRow>[]> {
  const [words = "", clues] = await Promise.all([fetchWords(lang, "own"), cluesIn(lang, "clues")]);
  return rowsOf(words.split("\n"), clues);
}

/** The bundled meanings, or the clues of the site's own words, by word. */
export async function cluesIn(lang: string, file: "meanings" | "clues"): Promise<Map<string, string>> {
  const lines = ((await fetchWords(lang, file)) ?? "").split("\n");
  return new Map(lines.map((line) => line.split("\t") as [string, string]));
}

function rowsOf(words: string[], clues: Map<string, string>) {
  return words.map((word) => ({ word, clue: clues.get(word) ?? "" }));
}
