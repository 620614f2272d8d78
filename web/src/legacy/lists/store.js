// "My lists", each in localStorage under its own key.

import { askToPersist } from "../../storage/local.ts";
import { SlotFamily } from "../../storage/stores.ts";
import { checkList, editList, listText, newList, openList } from "../../engine/lesson.ts";
import { randomRowId, randomSeed } from "./random.js";

/** @import { Check, Edit, ListRow, OwnList } from "../../../generated/types.js" */

/** How long a deleted list can be brought back. */
const KEEP_DELETED_MS = 30 * 24 * 60 * 60 * 1000;

const slots = new SlotFamily("list", openList);

/** Every stored list in order, including the deleted ones. */
export function storedLists() {
  return slots.all().sort((a, b) => a.position - b.position);
}

export function myLists() {
  return storedLists().filter(({ deleted }) => deleted === null);
}

/** @param {string} id */
export function findList(id) {
  return slots.of(id).read();
}

/**
 * Whether the list's last write reached storage.
 * @param {string} id
 */
export function isStored(id) {
  return !slots.of(id).isUnsaved;
}

/** @param {OwnList} list */
export function storeList(list) {
  slots.of(list.id).write(listText(list));
}

/**
 * Changes a list as it is stored at this moment. Throws a `ListError`.
 * @param {OwnList} list The list to change, which is used as given if it is no longer stored.
 * @param {Edit[]} edits
 * @returns {OwnList}
 */
export function changeList(list, ...edits) {
  const changed = editList(findList(list.id) ?? list, edits);
  storeList(changed);
  askToPersist();
  return changed;
}

/**
 * Stores a new list, above the others.
 * @param {string} title
 * @param {string} lang
 * @param {Partial<ListRow>[]} rows
 */
export function createList(title, lang, rows, id = randomSeed().toString(36)) {
  const position = (storedLists()[0]?.position ?? 0) - 1;
  return changeList(newList(id, title, lang), { insert: [null, withNewIds(rows)] }, { position });
}

/**
 * Makes a list for a preview, without storing it.
 * @param {string} lang
 * @param {Partial<ListRow>[]} rows
 * @returns {OwnList}
 */
export function unsavedList(lang, rows) {
  return { ...newList("", "", lang), rows: withNewIds(rows) };
}

/** @param {Partial<ListRow>[]} rows */
export function withNewIds(rows) {
  return rows.map((row) => ({ word: "", clue: "", ...row, id: randomRowId() }));
}

/**
 * @param {OwnList} list
 * @returns {Check}
 */
export function check(list) {
  return checkList(list);
}

/** Forgets the lists that were deleted long ago. */
export function tidyLists() {
  for (const { id, deleted } of storedLists()) {
    if (deleted !== null && Date.now() - deleted > KEEP_DELETED_MS) slots.of(id).remove();
  }
}
