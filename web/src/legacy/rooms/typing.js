// A pupil's keys. The row is typed here, and each move goes to the server.

import * as stage from "../stage.tsx";
import { TurnDraft } from "../../storage/drafts.ts";
import { Turn } from "../../engine/module.ts";

/** @import { Key } from "../stage.tsx" */
/** @import { BoardView } from "../../../generated/types.js" */

const draft = new TurnDraft("row");

/** The typing of one round. */
export class Typing {
  /** @type {Turn | undefined} */
  #turn;
  #name = "";
  /** @type {Key[] | undefined} The keys pressed while a move awaits the server's reply. */
  #waiting;
  /** Whether the reply is so slow that keys are ignored, as the player could not see their effect. */
  #isStalled = false;
  #move;

  /** @param {(input: string) => Promise<void>} move */
  constructor(move) {
    this.#move = move;
  }

  /**
   * @param {BoardView} view The latest view. After a move, the row starts empty.
   * @param {string} round A key that is unique to this round, player and room.
   */
  follow({ moves, grid, setup, keyboard }, round) {
    if (`${round} ${moves}` !== this.#name) {
      const earlier = grid?.boards[0].rows.map((row) => row.map(({ letter }) => letter).join("")) ?? [];
      this.#turn?.free();
      this.#turn = new Turn(grid?.length ?? 0, setup.lang, keyboard.join(""), earlier);
      this.#name = `${round} ${moves}`;
      this.#restoreRow();
    }
    this.#drawRow();
  }

  /** Ends the round's typing, so that its queued keys are not played in a round that has begun since. */
  stop() {
    this.#turn = undefined;
  }

  dropKeys() {
    this.#isStalled = Boolean(this.#waiting);
    this.#waiting?.splice(0);
  }

  /** @param {Key} key */
  press(key) {
    if (this.#isStalled) return;
    if (this.#waiting) return void this.#waiting.push(key);
    if (!this.#turn) return;
    const pressed = this.#turn.press(key.name, key.value ?? "");
    this.#drawRow();
    if (pressed.kind === "move") void this.#send(pressed.input);
    else if (pressed.kind === "refused") stage.refuse(pressed.refusal);
    else if (pressed.kind === "repeated") stage.notify(pressed);
  }

  /** @param {string} input */
  async #send(input) {
    const waiting = (this.#waiting = /** @type {Key[]} */ ([]));
    await this.#move(input);
    this.#waiting = undefined;
    this.#isStalled = false;
    if (this.#turn) waiting.forEach(stage.press);
  }

  #restoreRow() {
    for (const [place, letter] of [...(draft.read(this.#name) ?? "")].entries()) {
      if (letter === " ") continue;
      this.#turn?.press("Tile", String(place));
      this.#turn?.press("Text", letter);
    }
  }

  #drawRow() {
    if (!this.#turn) return;
    const row = this.#turn.row();
    draft.keep(this.#name, row.letters.map((letter) => letter ?? " ").join(""));
    stage.drawRow(row);
  }
}
