// The file or text that a list was read from, and reading it again in another way.

import { signal } from "@preact/signals";
import type { Edit, ListRow } from "../../../../generated/types.js";
import { withNewIds } from "../../../engine/lists.ts";
import { type Read, type ReadOptions, readFile } from "../../../engine/reader.ts";
import { keepSource, keptSource } from "../../../storage/sources.ts";
import { t } from "../../../ui/messages.ts";
import { flash } from "../../../ui/notices.ts";
import { rowsOf, whyUnread } from "../lists/import.ts";
import type { Editing } from "./editing.ts";

export interface Source {
  content: Blob;
  /** The file's reading, with the options that gave it. */
  read: Read;
  /** The workbook's sheets, as far as they are known. */
  sheets: string[];
}

/** The source of each list that was made on this page, by the list's id. */
const sources = signal<Partial<Record<string, Source>>>({});

export function sourceOf(id: string): Source | undefined {
  return sources.value[id];
}

export function rememberSource(id: string, content: Blob, read: Read) {
  const others = read.unused.flatMap(({ reason }) => (reason.kind === "other-sheet" ? reason.name : []));
  const doubt = read.doubts.find((doubt) => doubt.kind === "sheet");
  const known = sourceOf(id)?.content === content ? sourceOf(id)?.sheets : undefined;
  const sheets = doubt
    ? [doubt.taken, ...doubt.others]
    : (known ?? [read.reading.sheet ?? [], others].flat());
  sources.value = { ...sources.value, [id]: { content, read, sheets } };
  void keepSource(id, content, read.options);
}

/** After a reload, reads the list's source again, if it was kept. */
export async function restoreSource(id: string) {
  const kept = sourceOf(id) ? undefined : keptSource<ReadOptions>(id);
  const { read } = kept ? await readFile(kept.content, kept.options) : {};
  if (kept && read && !sourceOf(id)) rememberSource(id, kept.content, read);
}

/** Whether the list's words and clues are still those of its source. */
export function isAsRead({ read }: Source, rows: ListRow[]): boolean {
  return haveSameCells(rowsOf(read), rows);
}

/**
 * Changes the list's language. If its rows are unedited, its source is read again in the same step, because
 * the new language's words may be in another column.
 */
export async function changeLanguage(editing: Editing, lang: string) {
  const source = sourceOf(editing.id);
  const isUnedited = () => source && isAsRead(source, editing.rows);
  const { read } =
    source && isUnedited() ? await readFile(source.content, { ...source.read.options, lang }) : {};
  if (!source || !read || !isUnedited() || haveSameCells(rowsOf(read), editing.rows))
    return void editing.change([{ lang }]);
  takeReading(editing, source, read, [{ lang }]);
}

/** Reads the source with one choice changed. */
export async function readAgain(editing: Editing, source: Source, changes: ReadOptions) {
  const { reading, options } = source.read;
  // What is on the screen stays, but for the change. Another sheet or layout has other columns, and a single
  // column may be turned into two.
  const keepsColumns = !changes.sheet && !changes.layout;
  const shown = { column: String(reading.wordColumn), layout: reading.layout };
  const kept = keepsColumns
    ? { ...(reading.columns.length > 1 && shown), ...options }
    : { sheet: options.sheet };
  if (keepsColumns && changes.clueColumn === shown.column) delete (kept as ReadOptions).column;
  const encoding = reading.encoding ?? undefined;
  const { read, failure } = await readFile(source.content, {
    ...kept,
    encoding,
    ...changes,
    lang: editing.list?.lang,
  });
  if (read) return takeReading(editing, source, read);
  flash(whyUnread(failure));
  // The controls go back to the reading that stands.
  sources.value = { ...sources.value };
}

export function takeReading(editing: Editing, source: Source, read: Read, edits: Edit[] = []) {
  // Words that she has added stay, after those of the new reading.
  const words = new Set(rowsOf(source.read).map(({ word }) => word));
  const replaced = editing.rows.filter(({ word }) => !word.trim() || words.has(word));
  const next = editing.rows.find((row) => row.word.trim() && !words.has(row.word))?.id ?? null;
  const wasEdited = !isAsRead(source, editing.rows);
  const remove = replaced.map(({ id }) => id);
  if (!editing.change([...edits, { remove }, { insert: [next, withNewIds(rowsOf(read))] }])) return;
  rememberSource(editing.id, source.content, read);
  flash(t(wasEdited ? "lists-read-over-edits" : "lists-read-again"));
}

function haveSameCells(read: Partial<ListRow>[], rows: ListRow[]) {
  const isSame = ({ word, clue = "" }: Partial<ListRow>, index: number) =>
    word === rows[index].word && clue === rows[index].clue;
  return read.length === rows.length && read.every(isSame);
}
