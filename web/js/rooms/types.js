// The shapes that come from the server. /api/openapi.json describes them.

/**
 * @typedef {{ word: string, meaning: string | null }} Answer
 *
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {number} points
 * @property {number} rank
 * @property {number | null} round
 * @property {"playing" | "won" | "lost" | null} status
 * @property {string[]} marks
 *
 * @typedef {object} RoomView
 * @property {number} seq
 * @property {import("../types.js").Mode} mode
 * @property {string} lang
 * @property {boolean} live
 * @property {boolean} locked
 * @property {number} rounds
 * @property {number | null} round
 * @property {"lobby" | "playing" | "revealed" | "finished"} phase
 * @property {number} now
 * @property {number | null} deadline
 * @property {number} expires
 * @property {string | null} clue
 * @property {Answer | null} answer
 * @property {Standing[]} players
 * @property {Standing | null} me
 * @property {import("../types.js").View | null} game
 * @property {Answer[] | null} words
 *
 * @typedef {{ code: string, token: string }} Seat A room, and the token held for it.
 * @typedef {{ word: string, clue: string | null }} Entry
 * @typedef {{ keyNeeded: boolean, publicUrl: string | null, addresses: string[] }} Info
 */

export {};
