// "My lists". Each is stored with the history of its edits.

import type { Assignment, Edit, ListRow, ListView, OwnList } from "../../generated/types.js";
import { Documents } from "../storage/documents.ts";
import { askToPersist } from "../storage/local.ts";
import { assign, editList, emptyList, formOf, listText, openList, titleOfCopy, undoEdit } from "./lesson.ts";
import { randomId, randomNumber } from "./random.ts";

/** How long a deleted list can be brought back. */
const KEEP_DELETED_MS = 30 * 24 * 60 * 60 * 1000;

export const lists = new Documents("list", openList);

/** Every stored list in order, including the deleted ones. */
export function storedLists(): ListView[] {
  const views = lists.all().map(({ value }) => value);
  return views.sort((a, b) => a.list.position - b.list.position);
}

export function myLists(): ListView[] {
  return storedLists().filter(({ list }) => list.deleted === null);
}

export function findList(id: string): ListView | undefined {
  return lists.get(id)?.value;
}

/**
 * Makes one step of edits to a list, as it is stored at this moment. Throws a `ListError`.
 * @param typing Edits that follow each other with the same number are undone together.
 */
export function changeList(id: string, edits: Edit[], typing?: number) {
  lists.change(id, (text) => editList(text, edits, typing));
}

export function undoChange(id: string) {
  lists.change(id, (text) => undoEdit(text, false));
}

export function redoChange(id: string) {
  lists.change(id, (text) => undoEdit(text, true));
}

/** Brings a deleted list back, with its history as it was before the deletion. */
export function bringBack(id: string) {
  const view = findList(id);
  if (!view || view.list.deleted === null) return;
  if (view.canUndo) undoChange(id);
  else changeList(id, ["restore"]);
}

/** The position above all other lists. */
export function topPosition(): number {
  return (storedLists()[0]?.list.position ?? 0) - 1;
}

/** Stores a new list above the others, and returns its id. */
export function createList(title: string, lang: string, rows: Partial<ListRow>[], id = randomId()): string {
  return storeNew({ ...emptyList(id, title, lang), rows: withNewIds(rows) });
}

/** Stores a copy of a list, with its choices, and returns the copy's id. */
export function duplicateList(list: OwnList, label: string): string {
  const others = myLists().map((view) => view.list);
  return storeNew({ ...list, id: randomId(), title: titleOfCopy(list, label, others), deleted: null });
}

export function storeNew(list: OwnList): string {
  lists.put(list.id, listText({ ...list, position: topPosition() }));
  askToPersist();
  return list.id;
}

/** One of "my lists" as it stands, to practise on this device. */
export function listToPractise(id: string): Assignment | null {
  const list = findList(id)?.list;
  if (!list) return null;
  const form = formOf(list, "here");
  return assign(list, "here", { ...form, choices: { ...form.choices, activity: "practice" } }).assignment;
}

export function withNewIds(rows: Partial<ListRow>[]): ListRow[] {
  return rows.map((row) => ({ word: "", clue: "", ...row, id: randomNumber() }));
}

/** Forgets the lists that were deleted long ago. */
export function tidyLists() {
  for (const { id, deleted } of storedLists().map(({ list }) => list)) {
    if (deleted !== null && Date.now() - deleted > KEEP_DELETED_MS) lists.remove(id);
  }
}
