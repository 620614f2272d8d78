// A turn's hints, from the gentlest to the plainest.

import { t } from "../messages.js";
import { askCoach } from "./ask.js";

/**
 * @typedef {{ guess: string, remaining: number, grade: string, letter: [string, number] | null }} GridHint
 * @typedef {{ letter: string, remaining: number, wins: number, proved: boolean }} HangmanHint
 */

/**
 * @param {string} record
 * @returns {Promise<string[]>}
 */
export async function hintsFor(record) {
  /** @type {{ grid: GridHint, hangman?: undefined } | { grid?: undefined, hangman: HangmanHint }} */
  const { grid, hangman } = await askCoach("advise", record);
  if (hangman) {
    const { letter, remaining, wins, proved } = hangman;
    const percent = Math.floor((100 * wins) / remaining);
    return [
      t("hint.remaining", { n: remaining }),
      t(proved ? "hint.hangman-proved" : "hint.hangman-found", { letter, percent }),
    ];
  }
  const guess = grid.guess.toUpperCase();
  const [letter, count] = grid.letter ?? [...guess];
  return [
    t("hint.remaining", { n: grid.remaining }),
    t(grid.letter ? "hint.letter" : "hint.initial", { letter, count, of: grid.remaining }),
    t(`hint.${grid.grade}`, { guess }),
  ];
}
