// The seats that pupils hold in rooms, on this device.

import { StoredMap } from "./stored-map.ts";

/** A room, and the token that is held for it. */
export interface Seat {
  code: string;
  token: string;
}

/** A player's place in a room. */
export interface KeptSeat extends Seat {
  /** The player's name, which is empty until the server confirms the join. */
  name: string;
  /** The room's name. */
  room?: string;
  expires?: number;
}

const MOST_SEATS = 200;

/** The seats by token, not by room, since pupils share devices. */
const seats = new StoredMap<KeptSeat>("rooms.seats", MOST_SEATS);

/** The seats that version 0.1.0 stored: one token for each room code. */
export const earlierSeats = new StoredMap<string>("rooms.joined");

/** The seats that have not expired, latest first. With a `code`, only that room's seats. */
export function keptSeats(code?: string): KeptSeat[] {
  const isOpen = ({ expires = Infinity }: KeptSeat) => expires > Date.now();
  return [...seats.all().values()].filter((seat) => isOpen(seat) && (!code || seat.code === code));
}

export function keepSeat(seat: KeptSeat) {
  const known = seats.all().get(seat.token);
  if (known?.name === seat.name && known.expires === seat.expires) return;
  seats.set(seat.token, seat);
  if (earlierSeats.all().get(seat.code) === seat.token) earlierSeats.set(seat.code);
}

export function forgetSeat({ code, token }: Seat) {
  seats.set(token);
  if (earlierSeats.all().get(code) === token) earlierSeats.set(code);
}
