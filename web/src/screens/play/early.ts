// The moments before a game has opened: an empty grid stands in for it, and the keys pressed are kept.

import { computed, signal } from "@preact/signals";
import { GRIDS } from "../../../generated/constants.ts";
import type { BoardView, TypedRow } from "../../../generated/types.js";
import type { Key } from "../../board/keys.ts";
import { fetchWords } from "../../engine/files.ts";
import { languageOf, site, wordLanguage } from "../../engine/site.ts";
import { DEFAULTS, settings } from "../../storage/settings.ts";

export const earlyKeys = signal<Key[]>([]);

/**
 * The empty board that an address is expected to open. There is none for Hangman, a challenge or a host's
 * own list, where only the engine knows the size of the word.
 */
export function expectedBoard(address: string): BoardView | undefined {
  const [name, day, linked] = (address || "termo").split("/");
  const language = languageOf(linked || wordLanguage());
  if (site.own || !language || !(name === "termo" || name === "dueto" || name === "quarteto"))
    return undefined;
  const { boards, attempts } = GRIDS[name];
  const length = day ? DEFAULTS.gridSize : settings.value.gridSize;
  return {
    setup: { mode: name, lang: language.code },
    status: "playing",
    moves: 0,
    hints: 0,
    secrets: [],
    keyboard: language.keyboard,
    rightToLeft: false,
    theme: null,
    grid: { length, attempts, boards: Array(boards).fill({ rows: [], solved: false, keys: {} }) },
    hangman: null,
  };
}

/** Starts to fetch a board's words alongside the engine, which would ask for them only once it runs. */
export function fetchWordsFor({ setup, grid }: BoardView) {
  if (grid?.length !== DEFAULTS.gridSize) return;
  // The engine asks for them again, and reports a failure then.
  for (const list of ["answers", "accepted"]) fetchWords(setup.lang, list).catch(() => undefined);
}

/** The early keys as a row, roughly: the engine will play them properly. */
export function earlyRow(length: number) {
  return computed<TypedRow>(() => {
    let letters: string[] = [];
    for (const { name, value = "" } of beforeEnter(earlyKeys.value)) {
      if (name === "Text") letters = [...letters, ...value.toUpperCase()].slice(0, length);
      if (name === "Backspace") letters.pop();
    }
    return { letters, cursor: letters.length };
  });
}

function beforeEnter(keys: Key[]) {
  const enter = keys.findIndex(({ name }) => name === "Enter");
  return enter < 0 ? keys : keys.slice(0, enter);
}

/**
 * Takes the early keys that may be played on the board that has opened. A move is made with them only if that
 * is the empty board that the player was shown.
 */
export function takeEarlyKeys(opened: BoardView, shown: BoardView | undefined): Key[] {
  const keys = earlyKeys.peek();
  if (keys.length > 0) earlyKeys.value = [];
  if (!opened.grid) return [];
  const isAsShown = opened.moves === 0 && opened.setup.mode === (shown ?? opened).setup.mode;
  return isAsShown ? keys : beforeEnter(keys);
}
