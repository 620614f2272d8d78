// All that is needed only to open what an earlier release stored in the browser.

import { StoredMap } from "../storage/stored-map.ts";
import { createList, findList, lists } from "./lists.ts";
import { results } from "./results.ts";
import { rememberRoom } from "./rooms/hosted.ts";

/** The lists that version 0.1.0's room form saved, by title. */
const roomLists = new StoredMap<{ lang: string; words: { word: string; clue: string | null }[] }>(
  "rooms.lists",
);
/** The ids of the copies that have been made of those. */
const copiedLists = new StoredMap<true>("rooms.lists-copied");
/** The rooms that versions up to 0.1.1 hosted, by code. */
const hostedRooms = new StoredMap<{ token: string; title: string; expires: number; created?: number | null }>(
  "rooms.hosted",
);

export function adoptEarlierData() {
  copyRoomLists();
  moveHostedRooms();
}

/** The originals stay. Each copy is noted, so that a list that the user has since deleted is not copied again. */
function copyRoomLists() {
  const done = copiedLists.all();
  for (const [title, { lang, words }] of [...roomLists.all()].reverse()) {
    const id = idOf(JSON.stringify([title, lang, words]));
    if (done.has(id)) continue;
    const rows = words.map(({ word, clue }) => ({ word, clue: clue ?? "" }));
    if (!findList(id)) createList(title, lang, rows, id);
    // Storage may be full, and then the copy lasts only as long as this page.
    if (!lists.isUnsaved(id)) copiedLists.set(id, true);
  }
}

/** Derives an id from a list's content, so that two tabs never make two copies of one list. */
function idOf(content: string) {
  let hash = 0;
  for (const character of content) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return `room${hash.toString(36)}`;
}

/** A hosted room is now kept with its results. One that has expired has none left to fetch. */
function moveHostedRooms() {
  for (const [code, { token, title, expires, created = null }] of hostedRooms.all()) {
    if (expires <= Date.now()) continue;
    const id = rememberRoom({ code, token, expires }, { title, time: created });
    if (!results.isUnsaved(id)) hostedRooms.set(code);
  }
}
