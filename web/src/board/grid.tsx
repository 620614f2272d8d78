// The boards of a grid, and the row being typed.

import { type ReadonlySignal, computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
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
  const reached = moves + Number(isPlaying);
  const typed = useMemo(() => typedParts(row, length, moves + 1), [row, length, moves]);
  const rowAt = ({ rows, solved }: Board, index: number) => {
    if (rows[index]) {
      const motion = index < movesAtFirst ? "" : solved && index === rows.length - 1 ? "flip dance" : "flip";
      return <JudgedRow tiles={rows[index]} number={index + 1} motion={motion} />;
    }
    if (index === moves && isPlaying && !solved) return <CurrentRow typed={typed} press={press} />;
    return <EmptyRow length={length} />;
  };
  const sizes = {
    "--length": length,
    "--attempts": attempts,
    "--boards": boards.length,
    "--reached": reached,
  };
  return (
    <div class="boards" data-boards={boards.length} style={sizes}>
      {boards.map((board, index) => (
        <div
          class={board.solved ? "board solved" : "board"}
          role="group"
          aria-label={t("game-board", { n: index + 1 })}
        >
          {Array.from({ length: reached }, (_, index) => rowAt(board, index))}
          <div class="ahead">
            {Array.from({ length: attempts - reached }, () => (
              <EmptyRow length={length} />
            ))}
          </div>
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

/** The parts of the typed row that change. Each is a signal, so a key touches only the tiles that it changes. */
function typedParts(row: GridProps["row"], length: number, number: number) {
  const tiles = Array.from({ length }, (_, place) => ({
    letter: computed(() => row.value?.letters[place] ?? ""),
    look: computed(() => (place === row.value?.cursor ? "tile cursor" : "tile")),
  }));
  const blank = computed(() => t("game-blank"));
  const label = computed(() =>
    t("game-row", { n: number, letters: tiles.map(({ letter }) => letter.value || blank.value) }),
  );
  return { tiles, label };
}

function CurrentRow({ typed, press }: { typed: ReturnType<typeof typedParts>; press: Press }) {
  return (
    <div ref={useShake()} class="row current" role="img" aria-label={typed.label}>
      {typed.tiles.map(({ letter, look }, place) => (
        <div class={look} data-tile onClick={() => press({ name: "Tile", value: String(place) })}>
          {letter}
        </div>
      ))}
    </div>
  );
}

function EmptyRow({ length }: { length: number }) {
  return (
    <div class="row" aria-hidden="true">
      {Array.from({ length }, () => (
        <div class="tile" data-tile />
      ))}
    </div>
  );
}
