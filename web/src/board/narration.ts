// The game in words, for screen readers and for the status line.

import type { BoardView, GridView, HangmanView, Tile } from "../../generated/types.js";
import { t } from "../ui/messages.ts";

export function describeTiles(row: Tile[]): string {
  return row.map(({ letter, mark }) => `${letter} ${t(`mark-${mark}`)}`).join(", ");
}

export function spellPhrase(cells: (string | null)[]): string {
  const letters = cells.map((cell) => (cell === " " ? t("hangman-space") : (cell ?? t("game-blank"))));
  return t("hangman-word", { letters });
}

export function lastMove({ grid, hangman, moves }: BoardView): string {
  return grid ? lastGuess(grid, moves) : hangman ? lastLetter(hangman) : "";
}

function lastGuess({ boards }: GridView, moves: number) {
  const sentences = boards.map(({ rows }, index) => {
    const name = boards.length > 1 ? `${t("game-board", { n: index + 1 })}: ` : "";
    return rows[moves - 1] ? `${name}${describeTiles(rows[moves - 1])}. ` : "";
  });
  return t("game-row", { n: moves, letters: sentences.join("").trim() });
}

function lastLetter({ tried, cells, lives, misses }: HangmanView) {
  const [letter, isHit] = tried.at(-1) ?? [];
  if (!letter) return "";
  const outcome = isHit ? spellPhrase(cells) : t("hangman-lives", { n: lives - misses });
  return `${letter} ${t(isHit ? "mark-correct" : "mark-absent")}. ${outcome}`;
}

/** How a finished game ended. */
export function endingOf({ status, secrets }: BoardView): string {
  const words = secrets.map((secret) => secret.capitals);
  const won = secrets.some((secret) => secret.article) ? "game-won-in-full" : "game-won";
  return t(status === "won" ? won : "game-lost", { n: words.length, words });
}
