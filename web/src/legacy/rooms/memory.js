// What this browser remembers of rooms: its tokens.

import { StoredMap } from "../../storage/stores.ts";

/**
 * @typedef {object} KeptSeat A player's place in a room.
 * @property {string} code
 * @property {string} token
 * @property {string} name The player's name, which is empty until the server confirms the join.
 * @property {string} [room] The room's name.
 * @property {number} [expires]
 */

const MOST_SEATS = 200;

/** @type {StoredMap<KeptSeat>} The seats by token, not by room, since pupils share devices. */
const seats = new StoredMap("rooms.seats", MOST_SEATS);

/** @type {StoredMap<string>} The seats that version 0.1.0 stored: one token for each room code. */
export const oldSeats = new StoredMap("rooms.joined");

/**
 * The rooms that this browser hosts, by code.
 * @type {StoredMap<{ token: string, title: string, expires: number, created?: number | null }>}
 */
export const hosted = new StoredMap("rooms.hosted");

/**
 * The seats that have not expired, latest first. With a `code`, only that room's seats.
 * @param {string} [code]
 */
export function keptSeats(code) {
  const isOpen = (/** @type {KeptSeat} */ { expires = Infinity }) => expires > Date.now();
  return [...seats.all().values()].filter((seat) => isOpen(seat) && (!code || seat.code === code));
}

/** @param {KeptSeat} seat */
export function keepSeat(seat) {
  if (JSON.stringify(seats.all().get(seat.token)) === JSON.stringify(seat)) return;
  seats.set(seat.token, seat);
  if (oldSeats.all().get(seat.code) === seat.token) oldSeats.set(seat.code);
}

/** @param {{ code: string, token: string }} seat */
export function forgetSeat({ code, token }) {
  seats.set(token);
  if (oldSeats.all().get(code) === token) oldSeats.set(code);
}
