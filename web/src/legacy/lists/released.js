// Copies the lists that version 0.1.0's room form saved into "my lists".
//
// The originals stay where they are. Each copy is noted, so that a list that the user has since deleted is
// not copied again.

import { StoredMap } from "../../storage/stores.ts";
import { createList, findList, isStored } from "./store.js";

/**
 * The old lists, by title.
 * @type {StoredMap<{ lang: string, words: { word: string, clue: string | null }[] }>}
 */
const saved = new StoredMap("rooms.lists");
/** @type {StoredMap<true>} The ids of the copies that have been made. */
const copied = new StoredMap("rooms.lists-copied");

export function adoptRoomLists() {
  const done = copied.all();
  for (const [title, { lang, words }] of [...saved.all()].reverse()) {
    const id = idOf(JSON.stringify([title, lang, words]));
    if (done.has(id)) continue;
    const rows = words.map(({ word, clue }) => ({ word, clue: clue ?? "" }));
    if (!findList(id)) createList(title, lang, rows, id);
    // Storage may be full, and then the copy lasts only as long as this page.
    if (isStored(id)) copied.set(id, true);
  }
}

/**
 * Derives an id from a list's content, so that two tabs never make two copies of one list.
 * @param {string} content
 */
function idOf(content) {
  let hash = 0;
  for (const character of content) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return `room${hash.toString(36)}`;
}
