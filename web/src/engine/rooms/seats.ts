// Taking a seat in a room, on a device that pupils may share.

import { type KeptSeat, type Seat, forgetSeat, keepSeat, keptSeats } from "../../storage/seats.ts";
import { Problem, call } from "./api.ts";

/** A room's code as it was typed, in its standard form. */
export function codeIn(text: string): string {
  return text.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

/**
 * Finds this device's seat under that name, or else a seat whose request to join got no reply. If there is
 * neither, it makes a new seat.
 */
export function seatFor(code: string, name: string): KeptSeat {
  const look = (text: string) => text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  const seats = keptSeats(code);
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return (
    seats.find((seat) => look(seat.name) === look(name)) ??
    seats.find((seat) => !seat.name) ?? { code, token, name: "" }
  );
}

/**
 * Joins the room. The token is stored before it is sent, so that the seat is not orphaned if the reply is
 * lost. Throws a `Problem`.
 */
export async function takeSeat(seat: KeptSeat, name: string) {
  keepSeat(seat);
  try {
    await call("POST", `rooms/${seat.code}/players`, undefined, { name, token: seat.token });
  } catch (error) {
    const isRefused = error instanceof Problem && !error.isPassing;
    if (isRefused && (!seat.name || ["no-room", "removed", "name-taken"].includes(error.cause.kind)))
      forgetSeat(seat);
    throw error;
  }
}

/**
 * Marks this device's other players in the room as away, so that no round waits for a pupil who has handed the
 * phone over without saying so. Throws a `Problem` that may pass.
 */
export async function sendOthersAway({ code, token }: Seat) {
  for (const other of keptSeats(code).filter((seat) => seat.token !== token)) {
    await call("POST", `rooms/${code}/leave`, other.token).catch((error) => {
      // A seat that has been removed, or has moved to another device, needs nothing.
      if (!(error instanceof Problem) || error.isPassing) throw error;
    });
  }
}
