// A pupil's keys. The row is typed here, and each move goes to the server.

import * as stage from "../play/stage.js";
import { Turn } from "../wasm/engine.js";

/** @import { Key } from "../play/stage.js" */
/** @import { BoardView, Pressed } from "../types.js" */

/** The typing of one round. */
export class Typing {
  /** @type {Turn | undefined} */
  #turn;
  #moves = -1;
  /** @type {Key[] | undefined} Keys pressed while a move is away. */
  #waiting;
  #move;

  /** @param {(input: string) => Promise<void>} move */
  constructor(move) {
    this.#move = move;
  }

  /** @param {BoardView} view After a move, the row starts empty. */
  follow({ moves, grid, setup, keyboard }) {
    if (moves !== this.#moves) {
      const earlier = grid?.boards[0].rows.map((row) => row.map(({ letter }) => letter).join("")) ?? [];
      this.#turn?.free();
      this.#turn = new Turn(grid?.length ?? 0, setup.lang, keyboard.join(""), earlier);
      this.#moves = moves;
    }
    this.#drawRow();
  }

  /** Keys that wait were meant for this round, not for one that has begun since. */
  stop() {
    this.#turn = undefined;
  }

  /** @param {Key} key */
  press(key) {
    if (this.#waiting) return void this.#waiting.push(key);
    if (!this.#turn) return;
    /** @type {Pressed} */
    const pressed = JSON.parse(this.#turn.press(key.name, key.value ?? ""));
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
    if (this.#turn) waiting.forEach(stage.press);
  }

  #drawRow() {
    if (this.#turn) stage.drawRow(JSON.parse(this.#turn.row()));
  }
}
