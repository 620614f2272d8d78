// The host's addresses: `room/CODE` for her desk and `room/CODE/projector` for the class to see.

import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomView } from "../../../generated/types.js";
import { changeResults } from "../../engine/results.ts";
import { type Cause, causeOfProblem, persist } from "../../engine/rooms/api.ts";
import type { Connection } from "../../engine/rooms/connection.ts";
import { type Hosted, adoptRoom, fetchResults, openRooms } from "../../engine/rooms/hosted.ts";
import { askServer } from "../../engine/rooms/server.ts";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { t } from "../../ui/messages.ts";
import { addressParts, visit } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";
import { Connecting } from "./connecting.tsx";
import { Desk } from "./desk.tsx";
import { messageFor } from "./problems.ts";
import { Projector } from "./projector.tsx";
import { useConnection } from "./use-connection.ts";

/** The least time between fetches of the report, as a busy class changes the room many times a second. */
const PACE_MS = 2000;

export interface HostProps {
  hosted: Hosted;
  connection: Connection;
  view: RoomView;
}

export function HostedRoomScreen() {
  const [code, name] = addressParts();
  const [hosted] = useState(() => findRoom(code));
  if (!hosted) return <DeadEnd message={t("desk-elsewhere")} />;
  return <Hosting hosted={hosted} isForTheClass={name === "projector"} />;
}

function findRoom(code: string) {
  return openRooms().find(({ room }) => room.code === code);
}

function Hosting({ hosted, isForTheClass }: { hosted: Hosted; isForTheClass: boolean }) {
  const connection = useConnection(hosted.room, isForTheClass);
  const [view, trouble, ending] = [connection.view.value, connection.trouble.value, connection.ending.value];
  // After a reconnection the server may have other addresses, as when hosting has begun or stopped.
  useEffect(() => void askServer(), [connection.recoveries.value]);
  useEffect(
    () => void (ending?.kind === "no-room" && changeResults(hosted.id, { roomGone: Date.now() })),
    [ending],
  );
  useKeptResults(hosted.id, view);
  if (ending) return <DeadEnd message={ending.kind === "no-room" ? t("room-gone") : messageFor(ending)} />;
  if (!view) return <Connecting trouble={trouble} />;
  const Shown: FunctionComponent<HostProps> = isForTheClass ? Projector : Desk;
  return <Shown hosted={hosted} connection={connection} view={view} />;
}

/** Stores the room's results as it is played, and at once when a round or the game ends. */
function useKeptResults(id: string, view: RoomView | undefined) {
  const keepResults = () => void fetchResults(id).catch(causeOfProblem);
  const [isStale, setIsStale] = useState(false);
  useEffect(() => void (view && keepResults()), [view?.phase, view?.round]);
  useEffect(() => setIsStale(Boolean(view)), [view?.seq]);
  useEffect(() => {
    if (!isStale) return undefined;
    const timer = setTimeout(() => setIsStale(false), PACE_MS);
    return () => {
      clearTimeout(timer);
      keepResults();
    };
  }, [isStale]);
}

/**
 * The page `class.html`, which links and bookmarks name. Each of its addresses leads on to the same thing in
 * the app. One of the form `CODE/host/TOKEN` first makes this browser the room's host.
 */
export function HostAddress() {
  const [code, name, given = ""] = visit.value.address.split("/");
  const [trouble, setTrouble] = useState<Cause>();
  const [refusal, setRefusal] = useState<Cause>();
  useEffect(() => {
    const left = new AbortController();
    const adopt = async () => name === "host" && adoptRoom({ code, token: given.replace(/[^0-9a-f]/g, "") });
    persist(adopt, setTrouble, left.signal).then(
      () => left.signal.aborted || location.replace(`./#${addressInTheApp(code, name)}`),
      (error) => setRefusal(causeOfProblem(error)),
    );
    return () => left.abort();
  }, []);
  return refusal ? <Screen title={messageFor(refusal)}>{null}</Screen> : <Connecting trouble={trouble} />;
}

function addressInTheApp(code: string, name: string | undefined) {
  if (!code) return "lists";
  if (code === "list") return `list/${name}/live`;
  const id = findRoom(code)?.id;
  if (name === "report" && id) return `results/${id}`;
  return name === "projector" ? `room/${code}/projector` : `room/${code}`;
}
