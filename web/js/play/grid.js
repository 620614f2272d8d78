// Draws the boards of a grid and the row being typed.

import { animate, attribute, h, range, styled } from "../dom.js";
import { t } from "../messages.js";

/** @import { BoardView, GridView, TypedRow, Tile } from "../../generated/types.js" */
/** @import { Key } from "./stage.js" */

/** @param {Tile[]} row */
function describe(row) {
  return row.map(({ letter, mark }) => `${letter} ${t(`mark-${mark}`)}`).join(", ");
}

export class GridField {
  /** @type {HTMLElement[]} The row being typed, on each unsolved board. */
  #current = [];
  #turn = 0;

  /**
   * @param {GridView} grid
   * @param {(key: Key) => void} press
   */
  constructor({ length, attempts, boards }, press) {
    const tile = (/** @type {number} */ place) => {
      const pick = (/** @type {Event} */ { target }) => {
        if (this.#current.some((row) => row.children[place] === target))
          press({ name: "Tile", value: String(place) });
      };
      return h("div", { class: "tile", "data-tile": true, onclick: pick });
    };
    const row = () => h("div", { class: "row", role: "img" }, ...range(length).map(tile));
    this.rows = boards.map(() => range(attempts).map(row));
    this.boards = this.rows.map((rows) => h("div", { class: "board", role: "group" }, ...rows));
    this.element = h("div", { class: boards.length > 1 ? "boards several" : "boards" }, ...this.boards);
    styled(this.element, { length, attempts, boards: boards.length });
  }

  /**
   * @param {BoardView} view
   * @param {boolean} moved Whether its last move has just been made.
   */
  draw({ grid, moves, status }, moved) {
    if (!grid) return;
    this.#turn = moves;
    this.#current = [];
    grid.boards.forEach((board, b) => {
      this.boards[b].classList.toggle("solved", board.solved);
      attribute(this.boards[b], "aria-label", t("game-board", { n: b + 1 }));
      this.rows[b].forEach((row, r) => {
        const tiles = board.rows[r];
        const current = r === moves && status === "playing" && !board.solved;
        row.classList.toggle("current", current);
        attribute(row, "aria-hidden", tiles || current ? null : "true");
        if (current) this.#current.push(row);
        if (tiles) drawJudged(row, tiles, r);
        else if (row.classList.contains("judged") || (!current && row.textContent)) clear(row);
        if (tiles && moved && r === moves - 1) row.classList.add("flip", board.solved ? "dance" : "flip");
      });
    });
  }

  refuse() {
    for (const row of this.#current) animate(row, "shake");
  }

  /**
   * The last move, for a screen reader.
   * @param {BoardView} view
   */
  narrate({ grid, moves }) {
    const boards = grid?.boards ?? [];
    const sentences = boards.map(({ rows }, b) => {
      const name = boards.length > 1 ? `${t("game-board", { n: b + 1 })}: ` : "";
      return rows[moves - 1] ? `${name}${describe(rows[moves - 1])}. ` : "";
    });
    return t("game-row", { n: moves, letters: sentences.join("").trim() });
  }

  /**
   * Each board's marks by letter, for the keyboard. A solved board gives null while play goes on.
   * @param {BoardView} view
   */
  marks({ grid, status }) {
    return grid?.boards.map(({ solved, keys }) => (solved && status === "playing" ? null : keys)) ?? [];
  }

  /** @param {TypedRow} typed */
  drawRow({ letters, cursor }) {
    const spoken = letters.map((letter) => letter || t("game-blank"));
    for (const row of this.#current) {
      attribute(row, "aria-label", t("game-row", { n: this.#turn + 1, letters: spoken }));
      letters.forEach((letter, place) => {
        const tile = row.children[place];
        if (tile.textContent !== (letter ?? "")) tile.textContent = letter;
        tile.classList.toggle("cursor", place === cursor);
      });
    }
  }
}

/**
 * @param {HTMLElement} row
 * @param {Tile[]} tiles
 * @param {number} index
 */
function drawJudged(row, tiles, index) {
  const label = t("game-row", { n: index + 1, letters: describe(tiles) });
  if (row.getAttribute("aria-label") === label) return;
  attribute(row, "aria-label", label);
  row.classList.add("judged");
  tiles.forEach(({ letter, mark }, place) => {
    const tile = styled(/** @type {HTMLElement} */ (row.children[place]), { place });
    tile.textContent = letter;
    tile.classList.remove("cursor");
    attribute(tile, "data-mark", mark);
  });
}

/**
 * Empties a row. A drawn row must be emptied when the same puzzle turns out to have been finished elsewhere
 * with fewer guesses.
 * @param {HTMLElement} row
 */
function clear(row) {
  row.classList.remove("judged", "flip", "dance");
  for (const tile of row.children) {
    tile.textContent = "";
    attribute(tile, "data-mark", null);
  }
}
