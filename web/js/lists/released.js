// Lists that the room form of version 0.1.0 saved, which become some of "my lists".
//
// They stay where they were. What has been copied is noted, so that a list that was deleted since
// does not come back.

import { StoredMap } from "../stores.js";
import { createList, findList, isStored } from "./store.js";

/** @type {StoredMap<{ lang: string, words: { word: string, clue: string | null }[] }>} By title. */
const saved = new StoredMap("rooms.lists");
/** @type {StoredMap<true>} By the id of the copy. */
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

/** @param {string} content The same in every tab, so that two never make two copies. */
function idOf(content) {
  let hash = 0;
  for (const character of content) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return `room${hash.toString(36)}`;
}
