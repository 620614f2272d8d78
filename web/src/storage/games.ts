// The games in hand. The engine names them and writes their text.

import { namesAfter, readText, writeText } from "./local.ts";

const PREFIX = "game.";

export function savedNames(): string[] {
  return namesAfter(PREFIX);
}

export function readGame(name: string): string | undefined {
  return readText(PREFIX + name);
}

/** Stores a game, or removes it when `text` is null. Returns whether that worked. */
export function saveGame(name: string, text: string | null): boolean {
  return writeText(PREFIX + name, text);
}
