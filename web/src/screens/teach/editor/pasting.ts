// What pasting into a cell, dropping a file, finishing a word and swapping the columns do to a list.

import type { Edit, ListRow } from "../../../../generated/types.js";
import { isOwnFile } from "../../../engine/backup.ts";
import { withNewIds } from "../../../engine/lists.ts";
import { randomNumber } from "../../../engine/random.ts";
import {
  type Read,
  firstForms,
  likelyLanguage,
  readFile,
  readInAnyLanguage,
} from "../../../engine/reader.ts";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";
import { restoreFrom } from "../backup.tsx";
import { rowsOf, whyUnread } from "../lists/import.ts";
import type { Editing } from "./editing.ts";
import { addNote } from "./notes.tsx";
import { noteOn } from "./reading.tsx";
import { rememberSource } from "./source.ts";

/** How many reasons for leaving text out a note names. */
const MOST_NOTES = 6;

export type Column = "word" | "clue";

/** Whether pasted text is more than one cell's worth. In an empty word, so is a series with commas. */
export function isSeveralCells(text: string, column: Column, row: ListRow): boolean {
  const isASeries = column === "word" && !row.word && /[,;].+[,;]/.test(text);
  return isASeries || /[\t\n\r]/.test(text.trim());
}

/** As in a spreadsheet, a column that is pasted into a clue fills the clues from that row down. */
export async function pasteCells(editing: Editing, id: number, column: Column, text: string) {
  if (column === "word" || /\t|^<html>/.test(text)) return addRows(editing, new Blob([text]), id);
  const clues = text.trimEnd().split(/\r\n|[\n\r]/);
  const rows = rowsFrom(editing, id).filter((row) => !row.aside || row.id === id);
  const edits = clues.map((clue, index): Edit => ({
    clue: [rows[index]?.id ?? randomNumber(), clue.trim()],
  }));
  if (editing.change(edits)) flash(t("lists-clues-pasted", { n: clues.length }));
}

/** Adds the rows of a file or of pasted text at the row with this id, or else at the end. */
export async function addRows(editing: Editing, content: Blob, id?: number) {
  if (await isOwnFile(content)) return flash(await restoreFrom(content));
  const note = (text: string) =>
    addNote(editing.id, content instanceof File ? t("game-labelled", { label: content.name, text }) : text);
  const { read, failure } = await readFor(editing, content, id !== undefined);
  if (!read) return note(whyUnread(failure));
  const rows = withNewIds(rowsOf(read));
  const wasEmpty = editing.rows.every(({ word, clue }) => !word.trim() && !clue.trim());
  const edits = wasEmpty ? replacing(editing.rows, rows) : placed(rows, rowsFrom(editing, id));
  if (!editing.change(edits)) return;
  flash(t("lists-added", { n: rows.length }));
  // Only a list that is all from this text can be offered another reading of it.
  if (wasEmpty) rememberSource(editing.id, content, read);
  else notesOn(read).forEach(note);
}

function replacing(old: ListRow[], rows: ListRow[]): Edit[] {
  return [{ remove: old.map(({ id }) => id) }, { insert: [null, rows] }];
}

/** What to say of text that was added to a list: that it may have been misread, and what was left out. */
function notesOn({ doubts, twoReadings, unused }: Read): string[] {
  const leftOut = unused.slice(0, MOST_NOTES).map(({ reason, count, texts: [{ text }] }) =>
    t("lists-added-without", {
      text: text.slice(0, 60),
      n: count - 1,
      reason: t(`skip-${reason.kind}`, reason),
    }),
  );
  const notes = [...(twoReadings ? [t("lists-added-unsure")] : []), ...doubts.flatMap(noteOn), ...leftOut];
  return notes.length > 0 ? [notes.join(" ")] : [];
}

/** A single column that is pasted into a cell is all words, even if its first could be a header. */
async function readFor(editing: Editing, content: Blob, isInACell: boolean) {
  const lang = editing.list?.lang ?? "";
  const outcome = await readInAnyLanguage(content, lang);
  const { header = null, columns = [] } = outcome.read?.reading ?? {};
  return isInACell && header !== null && columns.length === 1
    ? readFile(content, { lang, header: false })
    : outcome;
}

/** New rows fill the rows at `there` that lack a word, as far as they can without replacing a clue. */
function placed(rows: ListRow[], there: ListRow[]): Edit[] {
  const fills = (row: ListRow, old?: ListRow) => old && !old.word.trim() && !(old.clue.trim() && row.clue);
  const stop = rows.findIndex((row, index) => !fills(row, there[index]));
  const filled = there.slice(0, stop < 0 ? rows.length : stop);
  const merged = rows.map((row, index) => ({ ...row, clue: row.clue || (filled[index]?.clue ?? "") }));
  return [{ remove: filled.map(({ id }) => id) }, { insert: [there[filled.length]?.id ?? null, merged] }];
}

function rowsFrom({ rows }: Editing, id?: number) {
  const index = rows.findIndex((row) => row.id === id);
  return index < 0 ? [] : rows.slice(index);
}

/** Once a word has been typed, takes the notation off it: `whisk (verb)` plays as `whisk`. */
export async function settleWord(editing: Editing, id: number, text: string) {
  const typing = editing.takeTyping(`word ${id}`);
  if (isPlain(text) || typing === undefined) return;
  const [form] = await firstForms([text], editing.list?.lang ?? "");
  const isUnchanged = editing.rows.some((row) => row.id === id && row.word === text && !row.aside);
  if (isUnchanged && form !== text.trim()) editing.change([{ word: [id, form, text] }], typing);
}

/** Makes the clues the words, takes the notation off those, and gives the list their language. */
export async function swapColumns(editing: Editing) {
  const rows = editing.rows.filter(({ aside }) => !aside);
  const forms = await firstForms(
    rows.map(({ clue }) => clue),
    editing.list?.lang ?? "",
  );
  const lang = await likelyLanguage(forms, editing.list?.lang ?? "");
  const trimmed = rows.flatMap(({ id, clue }, index): Edit[] =>
    isPlain(clue) || forms[index] === clue.trim() ? [] : [{ word: [id, forms[index], clue] }],
  );
  if (editing.change(["swap", ...trimmed, { lang }])) flash(t("lists-swapped"));
}

function isPlain(text: string) {
  return /^[\p{L} ]*$/u.test(text);
}
