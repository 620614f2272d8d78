// The external game that is being typed in: one played on another site.

import type { ExternalGame, ExternalRow } from "../../generated/types.js";
import { Slot } from "./slot.ts";

const VERSION = 2;
/** A game allows this many guesses besides the one that solves each board. */
const SPARE_GUESSES = 5;
export const BLANK_MARKS = "-----";

/** `asked` says whether the coach's help with it is showing. */
export type ExternalDraft = ExternalGame & { version: typeof VERSION; asked: boolean };

export const externalSlot = new Slot<ExternalDraft>("elsewhere", (text) => {
  const stored = JSON.parse(text);
  const draft = stored.version === 1 ? fromVersion1(stored) : stored;
  const isWhole = draft.rows?.length === draft.answers?.length + SPARE_GUESSES;
  if (draft.version === VERSION && isWhole) return draft;
  throw Object.assign(new Error("unreadable"), { kind: draft.version > VERSION ? "newer" : "damaged" });
});

/** Version 1 had one board, and so one answer and one string of marks in a row. */
function fromVersion1({
  answer,
  rows,
  ...rest
}: {
  answer: string;
  rows: { guess: string; marks: string }[];
}) {
  const withBoards = rows.map(({ guess, marks }) => ({ guess, marks: [marks] }));
  return { ...rest, version: VERSION, rows: withBoards, answers: [answer] };
}

export function blankDraft(lang: string, boards = 1): ExternalDraft {
  return withBoards({ version: VERSION, lang, hard: false, rows: [], answers: [], asked: false }, boards);
}

/** The draft for so many boards. It keeps the guesses, colours and answers that have a place there. */
export function withBoards(draft: ExternalDraft, boards: number): ExternalDraft {
  const row = (index: number): ExternalRow => {
    const { guess = "", marks = [] } = draft.rows.at(index) ?? {};
    return { guess, marks: Array.from({ length: boards }, (_, board) => marks.at(board) ?? BLANK_MARKS) };
  };
  return {
    ...draft,
    rows: Array.from({ length: boards + SPARE_GUESSES }, (_, index) => row(index)),
    answers: Array.from({ length: boards }, (_, board) => draft.answers.at(board) ?? ""),
  };
}
