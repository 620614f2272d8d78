// What the page can ask its workers.

import type { ExternalGame } from "../../generated/types.js";

/** `own` holds the words of one of "my lists", for a game that was dealt from it. */
export type Search = { everyWord: boolean; own?: string } & (
  | { ask: "hints"; record: string; milliseconds: number }
  | { ask: "review"; record: string }
  | { ask: "help"; game: ExternalGame; milliseconds: number }
);

export type CoachQuestion = Search | { ask: "trend-games" } | { ask: "trend"; skills: number[] };

export type ReaderQuestion =
  | { file: Blob; options: object; most: number }
  | { cells: string[]; lang: string }
  | { words: string[]; assumed: string };
