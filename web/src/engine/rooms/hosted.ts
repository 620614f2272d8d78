// The rooms that this browser hosts. Each is kept with its results, which are fetched from the server's
// report, so that they outlive the room.

import type {
  Assignment,
  HostedRoom,
  ResultsEdit,
  ResultsSummary,
  RoomView,
} from "../../../generated/types.js";
import { askToPersist } from "../../storage/local.ts";
import type { Seat } from "../../storage/seats.ts";
import { settings } from "../../storage/settings.ts";
import { editResults, emptyResults, roomRequest } from "../lesson.ts";
import { randomSeed } from "../random.ts";
import { changeResults, results } from "../results.ts";
import { site } from "../site.ts";
import { call, causeOfProblem } from "./api.ts";

export type Hosted = ResultsSummary & { room: HostedRoom };
type Facts = Omit<Extract<ResultsEdit, { room: unknown }>["room"], "room">;
type OpenRoom = Seat & { expires: number };

/** How a room is played, besides its assignment. */
export interface Pace {
  live: boolean;
  seconds: number | null;
  due: number | null;
}

/** The rooms that the server still has, the latest first. */
export function openRooms(): Hosted[] {
  const isOpen = (one: ResultsSummary): one is Hosted => (one.room?.expires ?? 0) > Date.now();
  const rooms: ResultsSummary[] = results.all().map(({ value }) => value);
  return rooms.filter(isOpen).sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

/** Creates a room, and returns the id of its results. Throws a `Problem`. */
export async function createRoom(assignment: Assignment, pace: Pace, classId: string | null) {
  const request = { ...roomRequest(assignment, randomSeed()), ...pace };
  const room = await call<OpenRoom>("POST", "rooms", settings.peek().roomKey.trim(), request);
  const { title, lang, choices } = assignment;
  const facts = {
    title,
    lang,
    activity: choices.activity,
    isLive: pace.live,
    time: Date.now(),
    due: pace.due,
  };
  const id = rememberRoom(room, facts);
  changeResults(id, { class: classId });
  await fetchResults(id).catch(causeOfProblem);
  return { id, code: room.code };
}

/** Keeps the host's token of a room, unless it is kept already, and returns the id of its results. */
export function rememberRoom({ code, token, expires }: OpenRoom, facts: Partial<Facts>): string {
  // A code may be given to another room once this one has expired.
  const id = `${code}${expires.toString(36)}`;
  const room = { code, token, expires, fetched: null, isFinished: false };
  const unknown = { title: "", activity: null, lang: null, isLive: false, time: null, due: null };
  if (!results.get(id))
    results.put(id, editResults(emptyResults(id, ""), [{ room: { ...unknown, ...facts, room } }]));
  askToPersist();
  return id;
}

/** Takes the token from a host's link, if the server accepts it. Throws a `Problem`. */
export async function adoptRoom({ code, token }: Seat) {
  const view = await call<RoomView>("GET", `rooms/${code}?projector=true`, token);
  rememberRoom({ code, token, expires: view.expires }, factsOf(view));
}

/** Stores a room's report as it now stands. Throws a `Problem`. */
export async function fetchResults(id: string) {
  const { room, title } = results.get(id)?.value ?? {};
  if (!room) return;
  try {
    const view = await call<RoomView>("GET", `rooms/${room.code}`, room.token);
    const report = await call("GET", `rooms/${room.code}/report`, room.token);
    const fetched = { ...room, fetched: Date.now(), isFinished: view.phase === "finished" };
    changeResults(
      id,
      { room: { ...factsOf(view), title: view.name || (title ?? ""), room: fetched } },
      { report },
    );
  } catch (error) {
    if (causeOfProblem(error).kind !== "no-room") throw error;
    changeResults(id, { roomGone: Date.now() });
  }
}

/** Fetches the results of every room in which something may have happened. Returns whether all could be. */
export async function fetchAllResults(): Promise<boolean> {
  const rooms = site.rooms ? openRooms().filter(({ isLive, room }) => !(isLive && room.isFinished)) : [];
  const outcomes = await Promise.allSettled(rooms.map(({ id }) => fetchResults(id)));
  return outcomes.every(({ status }) => status === "fulfilled");
}

/** Ends a room, keeps its last results, and deletes it from the server. Throws a `Problem`. */
export async function deleteRoom({ id, room: { code, token } }: Hosted) {
  // If an earlier try worked but its reply was lost, the room is already gone.
  const unlessGone = (error: unknown) => {
    if (causeOfProblem(error).kind !== "no-room") throw error;
  };
  await call("PATCH", `rooms/${code}`, token, { finished: true }).catch(unlessGone);
  await fetchResults(id);
  await call("DELETE", `rooms/${code}`, token).catch(unlessGone);
  changeResults(id, { roomGone: Date.now() });
}

function factsOf({ name, mode, lang, live, created, due }: RoomView): Facts {
  return { title: name, activity: mode, lang, isLive: live, time: created, due };
}
