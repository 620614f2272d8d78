// What several screens show of the current round.

import { useEffect, useReducer } from "preact/hooks";
import type { ExerciseView, RoomView, Standing } from "../../../generated/types.js";
import type { Connection } from "../../engine/rooms/connection.ts";
import { t } from "../../ui/messages.ts";

const MARKS: Record<string, string> = { G: "correct", Y: "present", "-": "absent" };

export function headlineOf({ phase, round, rounds, live }: RoomView): string {
  if (phase === "finished") return t("room-finished");
  if (round !== null) return t("room-round", { number: round + 1, rounds });
  return t(live ? "room-lobby" : "room-own-pace");
}

export function exerciseOf({ spelling, choice, card }: RoomView): ExerciseView | null {
  return spelling ?? choice ?? card;
}

/** The round's word and its clue, once the round is over. */
export function Answer({ view: { answer, lang } }: { view: RoomView }) {
  if (!answer) return null;
  return (
    <p class="answer">
      <b lang={lang} style={{ "--letters": answer.word.length }}>
        {answer.word}
      </b>{" "}
      <span dir="auto">{answer.meaning}</span>
    </p>
  );
}

/** The time left in the round, if it has a limit. */
export function Timer({ connection }: { connection: Connection }) {
  const deadline = connection.view.value?.deadline;
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = deadline ? setInterval(tick, 250) : undefined;
    return () => clearInterval(timer);
  }, [deadline]);
  if (!deadline) return null;
  const seconds = Math.max(0, Math.ceil((deadline - connection.skew - Date.now()) / 1000));
  return (
    <b class="timer" role="timer" aria-label={t("room-time-left")}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}

/** Whether the player has an attempt at the round that the view is about. */
export function isInRound({ live, round }: RoomView, player: Standing): boolean {
  return player.round !== null && (!live || player.round === round);
}

/** A player's moves as colours, never letters. Of a grid it shows the latest row, and how many there are. */
export function Marks({ view, player }: { view: RoomView; player: Standing }) {
  if (!isInRound(view, player)) return null;
  const { marks, status } = player;
  const row = [...(marks.at(-1) ?? "")];
  const moves = view.mode === "termo" ? marks.length : row.length;
  const label = `${t(`room-is-${status ?? "waiting"}`)}, ${t("room-moves", { n: moves })}`;
  return (
    <span class="marks" role="img" aria-label={label}>
      {row.map((symbol) => (
        <i class={`is-${MARKS[symbol]}`} />
      ))}
      {view.mode === "termo" && moves > 0 && <small>{moves}</small>}
    </span>
  );
}
