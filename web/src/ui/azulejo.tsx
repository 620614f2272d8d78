// Letrado's motif: quarter circles on a square grid, as on a tiled wall. Each game has a pattern and a colour.

import type { Mode } from "../../generated/types.js";

/**
 * Each pattern's two rows, which repeat. A digit names the corner of its tile that the quarter circle is
 * centred on, clockwise from the top left.
 */
const PATTERNS: Record<Mode, [string, string]> = {
  termo: ["2301", "1032"],
  dueto: ["2310", "1023"],
  quarteto: ["3023", "2110"],
  hangman: ["3120", "2031"],
};

function quarter(x: number, y: number, corner: number) {
  const across = corner === 1 || corner === 2 ? -1 : 1;
  const down = corner >= 2 ? -1 : 1;
  const centre = `${across > 0 ? x : x + 1} ${down > 0 ? y : y + 1}`;
  return `M${centre}h${across}a1 1 0 0 ${across === down ? 1 : 0} ${-across} ${down}z`;
}

/** A panel of tiles as tall as its box, and cut off at the sides. */
export function Azulejo({ mode, rows, columns }: { mode: Mode; rows: 1 | 2; columns: number }) {
  const line = (pattern: string, y: number) =>
    Array.from({ length: columns }, (_, x) => quarter(x, y, Number(pattern[x % pattern.length])));
  return (
    <svg
      class="azulejo"
      data-game={mode}
      viewBox={`0 0 ${columns} ${rows}`}
      preserveAspectRatio="xMinYMin slice"
      aria-hidden="true"
    >
      <path d={PATTERNS[mode].slice(0, rows).flatMap(line).join("")} />
    </svg>
  );
}

export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M11.5 0a11.5 12 0 0 0 0 24z" data-game="quarteto" />
      <path d="M12.5 11.5a11.5 11.5 0 0 1 11.5-11.5a11.5 11.5 0 0 1-11.5 11.5z" data-game="dueto" />
      <path d="M12.5 12.5h11.5a11.5 11.5 0 0 1-11.5 11.5z" data-game="termo" />
    </svg>
  );
}
