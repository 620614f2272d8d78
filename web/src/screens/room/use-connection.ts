// A screen's connection to a room.

import { useLayoutEffect, useState } from "preact/hooks";
import { Connection } from "../../engine/rooms/connection.ts";
import type { Seat } from "../../storage/seats.ts";

/** Follows the room for as long as the component is drawn. */
export function useConnection(seat: Seat, isForTheClass = false): Connection {
  const [connection] = useState(() => new Connection(seat, isForTheClass));
  useLayoutEffect(() => () => connection.close(), []);
  return connection;
}
