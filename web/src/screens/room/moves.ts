// Sends a pupil's moves to the server, and types their row meanwhile.

import { signal } from "@preact/signals";
import type { BoardView, Retry, TypedRow } from "../../../generated/types.js";
import type { Key } from "../../board/keys.ts";
import { notify, refuse } from "../../board/refusals.ts";
import { Turn } from "../../engine/module.ts";
import { type Cause, causeOfProblem } from "../../engine/rooms/api.ts";
import type { Connection } from "../../engine/rooms/connection.ts";
import { TurnDraft } from "../../storage/drafts.ts";
import { flash } from "../../ui/notices.ts";
import { messageFor } from "./problems.ts";
import { exerciseOf } from "./round.tsx";

/** After this long with no reply, show that the connection is slow, and stop queueing keys. */
const STALL_MS = 700;

const draft = new TurnDraft("row");

export class Moves {
  /** The row being typed on a grid. */
  readonly row = signal<TypedRow | undefined>(undefined);
  /** Whether a reply is so slow that keys are ignored, as the player could not see their effect. */
  readonly isStalled = signal(false);
  #turn: { name: string; keys: Turn } | undefined;
  /** The keys pressed while a request awaits the server's reply. */
  #waiting: Key[] | undefined;

  constructor(readonly connection: Connection) {}

  /** Makes the row that of the latest view. After a move it starts empty, and after a reload as it was left. */
  follow() {
    const { game, round, me } = this.connection.view.peek() ?? {};
    const name = `${this.connection.seat.code} ${me?.id} ${round} ${game?.moves}`;
    if (!game || name === this.#turn?.name) return;
    this.#turn?.keys.free();
    this.#turn = { name, keys: turnOf(game, draft.read(name) ?? "") };
    this.row.value = this.#turn.keys.row();
  }

  readonly press = (key: Key) => {
    if (this.isStalled.peek()) return;
    if (this.#waiting) return void this.#waiting.push(key);
    this.follow();
    if (!this.#turn || this.connection.view.peek()?.game?.status !== "playing") return;
    const pressed = this.#turn.keys.press(key.name, key.value ?? "");
    const row = (this.row.value = this.#turn.keys.row());
    draft.keep(this.#turn.name, row.letters.map((letter) => letter ?? " ").join(""));
    if (pressed.kind === "move") void this.#move(pressed.input);
    else if (pressed.kind === "refused") refuse(pressed.refusal);
    else if (pressed.kind === "repeated") notify(pressed);
  };

  /** Tries a choice or a spelling, and returns why it did not count if it did not. */
  readonly answer = async (text: string): Promise<Retry | undefined> => {
    const before = this.#movesMade();
    if (this.#waiting) return undefined;
    const refusal = await this.#move(text);
    if (refusal) return refusal.kind === "other-word" ? "other-word" : undefined;
    return this.#movesMade() === before ? "repeated" : undefined;
  };

  /** Begins the next round of homework. */
  readonly begin = () => this.#send("/begin", { round: (this.connection.view.peek()?.round ?? -1) + 1 });

  #movesMade() {
    const view = this.connection.view.peek();
    return view?.game?.moves ?? (view && exerciseOf(view)?.tries.length);
  }

  #move(input: string) {
    return this.#send("/moves", {
      round: this.connection.view.peek()?.round,
      turn: this.#movesMade(),
      input,
    });
  }

  /** Sends a request until it is answered, and returns its refusal if it was refused. */
  async #send(path: string, body: object): Promise<Cause | undefined> {
    const round = this.connection.view.peek()?.round;
    const waiting: Key[] = (this.#waiting = []);
    const stall = setTimeout(() => {
      waiting.length = 0;
      this.isStalled.value = true;
    }, STALL_MS);
    const refusal = (await this.connection.send("POST", path, body).catch(causeOfProblem)) ?? undefined;
    if (refusal) await this.#show(refusal);
    clearTimeout(stall);
    this.#waiting = undefined;
    this.isStalled.value = false;
    // Keys that were meant for this round must not be played in one that has begun since.
    if (this.connection.view.peek()?.round === round) waiting.forEach(this.press);
    return refusal;
  }

  async #show(refusal: Cause) {
    if (refusal.kind === "refused") return refuse(refusal.refusal);
    if (refusal.kind === "other-word") return;
    // The round may have ended, or another tab may have played, so fetch the current view.
    await this.connection.send("GET", "").catch(causeOfProblem);
    if (refusal.kind !== "out-of-turn") flash(messageFor(refusal));
  }
}

/** A turn of the game, with the letters that were `typed` before a reload. A space is an empty tile. */
function turnOf({ grid, setup, keyboard }: BoardView, typed: string) {
  const earlier = grid?.boards[0].rows.map((row) => row.map(({ letter }) => letter).join("")) ?? [];
  const turn = new Turn(grid?.length ?? 0, setup.lang, keyboard.join(""), earlier);
  for (const [place, letter] of [...typed].entries()) {
    if (letter === " ") continue;
    turn.press("Tile", String(place));
    turn.press("Text", letter);
  }
  return turn;
}
