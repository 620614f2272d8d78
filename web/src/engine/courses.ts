// Letrado's own words: its themes, and the words that are due for review.

import type { Assignment, ListRow, ThemeProgress } from "../../generated/types.js";
import { dayOf } from "./days.ts";
import { fetchWords } from "./files.ts";
import { Course } from "./lesson.ts";
import { myLists, storeNew } from "./lists.ts";
import { loadProgress } from "./progress.ts";
import { randomId } from "./random.ts";

/** The language of some words, and that of their clues. */
export interface Languages {
  lang: string;
  clueLang: string;
}

function askCourse<Answer>({ lang, clueLang }: Languages, meanings: string, ask: (course: Course) => Answer) {
  const course = new Course(lang, clueLang, meanings);
  try {
    return ask(course);
  } finally {
    course.free();
  }
}

/** The meanings are the clues only where there is nothing to translate, so only then are they fetched. */
async function withClues<Answer>(languages: Languages, ask: (course: Course) => Answer) {
  const { lang, clueLang } = languages;
  return askCourse(languages, (lang === clueLang && (await fetchWords(lang, "meanings"))) || "", ask);
}

/** Each theme, with the learner's progress in it. A language with no bundled words has none. */
export async function themesOf(languages: Languages): Promise<ThemeProgress[]> {
  const progress = await loadProgress();
  return askCourse(languages, "", (course) => course.themes(progress, dayOf(new Date())));
}

/** Stores a new list of a theme's words, and returns its id. */
export async function listOfTheme(languages: Languages, theme: string): Promise<string> {
  return storeNew(await withClues(languages, (course) => course.list(randomId(), theme)));
}

export function themeToPractise(languages: Languages, theme: string): Promise<Assignment> {
  return withClues(languages, (course) => course.theme(theme));
}

const ownLists = () => myLists().map(({ list }) => list);

/** All the words of a language that have been practised, from the themes and from "my lists". */
export async function wordsToReview(languages: Languages, title: string): Promise<Assignment | null> {
  const progress = await loadProgress();
  return withClues(languages, (course) => course.review(title, ownLists(), progress));
}

/** How many words are due, in each language that has any. */
export async function dueWords(): Promise<[lang: string, count: number][]> {
  const progress = await loadProgress();
  const dueIn = (lang: string): [string, number] => {
    const met = askCourse({ lang, clueLang: lang }, "", (course) => course.review("", ownLists(), progress));
    return [lang, met ? progress.counts(met, dayOf(new Date())).due : 0];
  };
  return progress
    .languages()
    .map(dueIn)
    .filter(([, count]) => count > 0);
}

/** The rows of the words that this site was made with. */
export async function rowsOfSite(lang: string): Promise<Partial<ListRow>[]> {
  const [words = "", clues] = await Promise.all([fetchWords(lang, "own"), cluesIn(lang, "clues")]);
  return words.split("\n").map((word) => ({ word, clue: clues.get(word) ?? "" }));
}

/** The bundled meanings, or the clues of the site's own words, by word. */
export async function cluesIn(lang: string, file: "meanings" | "clues"): Promise<Map<string, string>> {
  const lines = ((await fetchWords(lang, file)) ?? "").split("\n");
  return new Map(lines.map((line) => line.split("\t") as [string, string]));
}
