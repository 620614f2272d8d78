// What changes on the screen for early readers: the type, and the order of the keys.

import type { BoardView } from "../../generated/types.js";
import { useBodyClass } from "../ui/hooks.ts";

/** Sets the screen's words in capitals, and in a type that was drawn for people learning to read. */
export function useEarlyType(isOn: boolean | undefined) {
  useBodyClass(Boolean(isOn) && "early-readers");
}

/** Lays letters out in alphabetical order, in rows of at most `across`. */
export function inAlphabetOrder(letters: string[], lang: string, across: number): string[][] {
  const sorted = letters.toSorted(new Intl.Collator(lang).compare);
  const size = Math.ceil(sorted.length / Math.ceil(sorted.length / across));
  const rows = [];
  while (sorted.length > 0) rows.push(sorted.splice(0, size));
  return rows;
}

/**
 * The same game, with its keys in alphabetical order.
 * @param across The most keys in a row. The usual number suits a phone.
 */
export function withAbcKeys(board: BoardView, lang: string, across = 9): BoardView {
  const rows = inAlphabetOrder([...board.keyboard.join("")], lang, across);
  return { ...board, keyboard: rows.map((row) => (board.rightToLeft ? row.reverse() : row).join("")) };
}
