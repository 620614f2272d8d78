// Asks the reader's worker to read files and to judge words.

import type {
  Doubt,
  FileRow,
  Layout,
  ListRow,
  ReadError,
  Reading,
  Reason,
  Unused,
} from "../../generated/types.js";
import type { ReaderQuestion } from "../workers/questions.ts";
import { Background } from "./background.ts";
import { mostRows } from "./lesson.ts";

/** The teacher's choices about how to read a file. */
export interface ReadOptions {
  lang?: string;
  column?: string;
  clueColumn?: string;
  sheet?: string;
  encoding?: string;
  header?: boolean;
  layout?: Layout;
}

export interface Read<Row = Partial<ListRow>> {
  rows: Row[];
  reading: Reading;
  /** The options that it was read with. */
  options: ReadOptions;
  doubts: Doubt[];
  /** The text that is in no row, by the reason. `texts` may be only the first of `count`. */
  unused: { reason: Reason; count: number; texts: Unused[] }[];
  /** If the reader is unsure, the options that keep this reading and those that give the other. */
  twoReadings: [ReadOptions, ReadOptions] | null;
}

/** Why a file gave no rows: the reader refused it, or could not be loaded, or found too many for a list. */
export type ReadFailure = ReadError | { kind: "no-reader" } | { kind: "too-many-rows" };
export type ReadOutcome = { read: Read; failure?: undefined } | { read?: undefined; failure: ReadFailure };

/** The reader's own size limit. Checking it here saves copying a larger file into the reader. */
const MOST_BYTES = 50_000_000;
/** The reasons for skipping a row that its text alone does not show. */
const ASIDE = ["title", "inactive", "remark", "prose"];
/** How many words are enough to tell a list's language. */
const SAMPLE = 300;

const reader = new Background<ReaderQuestion, ReadError>("reader");

export async function readFile(file: Blob, options: ReadOptions): Promise<ReadOutcome> {
  if (file.size > MOST_BYTES) return { failure: { kind: "too-large" } };
  const { result, refusal } = await reader.ask<Read<FileRow>>({ file, options, most: mostRows() + 1 });
  if (!result) return { failure: refusal ?? { kind: "no-reader" } };
  if (result.rows.length > mostRows()) return { failure: { kind: "too-many-rows" } };
  return { read: { ...result, options, rows: result.rows.map(listRow) } };
}

/**
 * Reads a file whose language is not known. `assumed` may settle an old encoding, but it must not choose the
 * column: a teacher of English whose menus are in Portuguese has put the English words first.
 */
export async function readInAnyLanguage(file: Blob, assumed: string): Promise<ReadOutcome> {
  const first = await readFile(file, { lang: assumed });
  if (!first.read || first.read.reading.columns.length < 2) return first;
  const second = await readFile(file, { encoding: first.read.reading.encoding ?? undefined });
  const [one, other] = [first.read.reading, second.read?.reading];
  return other &&
    (other.layout !== one.layout ||
      other.wordColumn !== one.wordColumn ||
      other.clueColumn !== one.clueColumn)
    ? second
    : first;
}

function listRow({ word, clue, written, reason, line }: FileRow): Partial<ListRow> {
  const aside = reason && ASIDE.includes(reason.kind) ? reason.kind : undefined;
  return { word, clue, written: written ?? undefined, aside, line: line ?? undefined };
}

/** The word that each cell plays as: `whisk` for `whisk (verb)`. With no reader, the cells are unchanged. */
export async function firstForms(cells: string[], lang: string): Promise<string[]> {
  const { result = [] } = await reader.ask<string[]>({ cells, lang });
  return cells.map((cell, index) => result[index] || cell);
}

/** The language that the words seem to be in. It is `assumed` unless another is clearly likelier. */
export async function likelyLanguage(words: string[], assumed: string): Promise<string> {
  return (await reader.ask<string>({ words: words.slice(0, SAMPLE), assumed })).result ?? assumed;
}
