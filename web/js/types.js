// The shapes that cross over from the engine. The rules crate defines them.

/**
 * @typedef {"correct" | "present" | "absent"} Mark
 * @typedef {"termo" | "dueto" | "quarteto" | "hangman"} Mode
 *
 * @typedef {object} Setup
 * @property {Mode} mode
 * @property {string} lang
 * @property {string} [list]
 * @property {number} [length]
 * @property {number} [lives]
 * @property {boolean} [hard]
 * @property {boolean} [anyWord]
 * @property {boolean} [evil]
 * @property {number} [puzzle]
 *
 * @typedef {{ letter: string, mark: Mark }} Tile
 * @typedef {{ rows: Tile[][], solved: boolean, keys: Record<string, Mark> }} Board
 * @typedef {{ length: number, attempts: number, boards: Board[] }} GridView
 *
 * @typedef {object} HangmanView
 * @property {(string | null)[]} cells
 * @property {[string, boolean][]} tried
 * @property {number} lives
 * @property {number} misses
 * @property {number} stage
 *
 * @typedef {object} View
 * @property {Setup} setup
 * @property {"playing" | "won" | "lost"} status
 * @property {number} moves
 * @property {number} hints
 * @property {{ spelling: string, capitals: string }[]} secrets
 * @property {string[]} keyboard
 * @property {GridView | null} grid
 * @property {HangmanView | null} hangman
 *
 * @typedef {object} Stats
 * @property {number} played
 * @property {number} wins
 * @property {number} hinted
 * @property {number} currentStreak
 * @property {number} bestStreak
 * @property {[score: number, wins: number][]} chart
 *
 * @typedef {{ kind: string } & Record<string, unknown>} Outcome A typed refusal or error.
 *
 * @typedef {object} Config What the host of the site chose.
 * @property {string} lang
 * @property {boolean} own Whether the host's own list replaces the bundled secrets.
 * @property {boolean} rooms Whether a server is behind the site.
 * @property {string[]} words The paths of the word files.
 */

export {};
