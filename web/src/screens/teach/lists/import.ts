// Making a list of a file or of pasted text.

import { useRef, useState } from "preact/hooks";
import type { ListRow } from "../../../../generated/types.js";
import { isOwnFile } from "../../../engine/backup.ts";
import { formOf } from "../../../engine/lesson.ts";
import { changeList, createList, findList } from "../../../engine/lists.ts";
import { type Read, type ReadFailure, likelyLanguage, readInAnyLanguage } from "../../../engine/reader.ts";
import { wordLanguage } from "../../../engine/site.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { longDate } from "../../../ui/dates.ts";
import { useDrops } from "../../../ui/files.tsx";
import { t } from "../../../ui/messages.ts";
import { go, goInstead, visit } from "../../../ui/navigation.ts";
import { flash } from "../../../ui/notices.ts";
import { restoreFrom } from "../backup.tsx";
import { rememberSource } from "../editor/source.ts";

/** The language that a new list has, unless its words show another. */
export function assumedLanguage(): string {
  return settings.value.listLanguage || wordLanguage();
}

export function todaysTitle(): string {
  return t("lists-dated", { date: longDate(Date.now()) });
}

/**
 * Opens a list that has just been made. Going back from it skips the screen that made it. For somebody who came
 * to learn, the list is set to be practised, and its words are shown on the form that starts that.
 */
export function openNewList(id: string) {
  const { address } = visit.peek();
  const made = findList(id);
  if (!made || address !== "lists/new/learn") return (address === "lists/new" ? goInstead : go)(`list/${id}`);
  const form = formOf(made.list, "here");
  changeList(id, [{ form: ["here", { ...form, choices: { ...form.choices, activity: "practice" } }] }]);
  goInstead(made.words > 0 ? `list/${id}/here` : `list/${id}`);
}

/**
 * What was pasted, for the reader. A table is taken as HTML, since as plain text a line break within a cell
 * cannot be told from the end of a row, and some programs put each cell on a line of its own.
 */
export function pastedContent(clipboard: DataTransfer | null): string {
  const html = clipboard?.getData("text/html") ?? "";
  return /<\/td>\s*<td/i.test(html) ? `<html>${html}` : (clipboard?.getData("text/plain") ?? "");
}

export function whyUnread(failure: ReadFailure): string {
  if (failure.kind === "no-reader") return t("lists-no-reader");
  if (failure.kind === "too-many-rows") return t("unplayable-too-many");
  return t(`file-${failure.kind}`, failure);
}

/**
 * The rows of a file. A header is only left out where it names several columns. Over a single column it may
 * well be the first word, so it is kept as a row that can be put into play.
 */
export function rowsOf({ rows, reading }: Read): Partial<ListRow>[] {
  const { header, columns } = reading;
  const isLone = header !== null && columns.length === 1;
  return isLone ? [{ word: columns[0], aside: "header", line: header }, ...rows] : rows;
}

/**
 * Makes a list of each file that is dropped on the page, or passed to `take`, and opens the last. A backup is
 * restored instead. `status` says what is under way, or what went wrong.
 */
export function useImport() {
  const [status, setStatus] = useState("");
  const isBusy = useRef(false);
  /** Returns whether every file was taken. */
  const take = async (files: Blob[]) => {
    if (isBusy.current) return false;
    isBusy.current = true;
    const began = visit.peek();
    setStatus(t("lists-reading"));
    const outcomes = [];
    for (const file of files) outcomes.push(await importOne(file));
    const problems = outcomes.flatMap(({ problem }) => problem ?? []);
    const id = outcomes.findLast((outcome) => outcome.id)?.id;
    setStatus(problems.join(" "));
    isBusy.current = false;
    if (id && files.length === 1 && visit.peek() === began) openNewList(id);
    else if (id) flash(t("lists-made", { n: files.length - problems.length }));
    return problems.length === 0;
  };
  return { take, status, isOver: useDrops(take) };
}

async function importOne(file: Blob): Promise<{ id?: string; problem?: string }> {
  const name = file instanceof File ? file.name : "";
  if (await isOwnFile(file)) {
    flash(await restoreFrom(file));
    return {};
  }
  const { read, failure } = await readInAnyLanguage(file, assumedLanguage());
  if (!read) {
    const text = whyUnread(failure);
    return { problem: name ? t("game-labelled", { label: name, text }) : text };
  }
  const rows = rowsOf(read);
  const words = rows.flatMap(({ word = "", aside }) => (aside ? [] : word));
  const lang = await likelyLanguage(words, assumedLanguage());
  changeSettings({ listLanguage: lang });
  const id = createList(name.replace(/\.\w+$/, "") || headingOf(rows) || todaysTitle(), lang, rows);
  rememberSource(id, file, read);
  return { id };
}

function headingOf([first]: Partial<ListRow>[]) {
  return first?.aside === "title" && first.word?.replace(/^[#\s]+|[:\s]+$/g, "").slice(0, 80);
}
