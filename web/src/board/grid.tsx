// The boards of a grid, and the row being typed.

import type { ReadonlySignal } from "@preact/signals";
import type { Board, GridView, Tile, TypedRow } from "../../generated/types.js";
import { t } from "../ui/messages.ts";
import type { Press } from "./keys.ts";
import { describeTiles } from "./narration.ts";
import { useShake } from "./refusals.ts";

interface GridProps {
  grid: GridView;
  moves: number;
  /** How many moves the game had when it was put on the stage. Only later rows flip. */
  movesAtFirst: number;
  isPlaying: boolean;
  /** The row is a signal, so that a key draws that row again and nothing else. */
  row: ReadonlySignal<TypedRow | undefined>;
  press: Press;
}

export function Grid({
  grid: { length, attempts, boards },
  moves,
  movesAtFirst,
  isPlaying,
  row,
  press,
}: GridProps) {
  const rowAt = ({ rows, solved }: Board, index: number) => {
    if (rows[index]) {
      const motion = index < movesAtFirst ? "" : solved && index === rows.length - 1 ? "flip dance" : "flip";
      return <JudgedRow tiles={rows[index]} number={index + 1} motion={motion} />;
    }
    if (index === moves && isPlaying && !solved)
      return <CurrentRow row={row} length={length} number={index + 1} press={press} />;
    return <EmptyRow length={length} isAhead={index >= moves + Number(isPlaying)} />;
  };
  const sizes = {
    "--length": length,
    "--attempts": attempts,
    "--boards": boards.length,
    "--reached": moves + Number(isPlaying),
  };
  return (
    <div class="boards" data-boards={boards.length} style={sizes}>
      {boards.map((board, index) => (
        <div
          class={board.solved ? "board solved" : "board"}
          role="group"
          aria-label={t("game-board", { n: index + 1 })}
        >
          {Array.from({ length: attempts }, (_, index) => rowAt(board, index))}
        </div>
      ))}
    </div>
  );
}

function JudgedRow({ tiles, number, motion }: { tiles: Tile[]; number: number; motion: string }) {
  return (
    <div
      class={`row judged ${motion}`}
      role="img"
      aria-label={t("game-row", { n: number, letters: describeTiles(tiles) })}
    >
      {tiles.map(({ letter, mark }, place) => (
        <div class="tile" data-tile data-mark={mark} style={{ "--place": place }}>
          {letter}
        </div>
      ))}
    </div>
  );
}

function CurrentRow({
  row,
  length,
  number,
  press,
}: Pick<GridProps, "row" | "press"> & { length: number; number: number }) {
  const letters = Array.from({ length }, (_, place) => row.value?.letters[place] ?? null);
  const spoken = letters.map((letter) => letter ?? t("game-blank"));
  return (
    <div
      ref={useShake()}
      class="row current"
      role="img"
      aria-label={t("game-row", { n: number, letters: spoken })}
    >
      {letters.map((letter, place) => (
        <div
          class={place === row.value?.cursor ? "tile cursor" : "tile"}
          data-tile
          onClick={() => press({ name: "Tile", value: String(place) })}
        >
          {letter}
        </div>
      ))}
    </div>
  );
}

/** A row with no guess. It is ahead if the game has yet to reach it, and otherwise its board was solved. */
function EmptyRow({ length, isAhead }: { length: number; isAhead: boolean }) {
  return (
    <div class={isAhead ? "row ahead" : "row"} aria-hidden="true">
      {Array.from({ length }, () => (
        <div class="tile" data-tile />
      ))}
    </div>
  );
}
