// Hangman's lives as balloons. A child hangs from them, and sinks gently as they burst.

import type { Mode, Status } from "../../generated/types.js";
import { Face, Scenery } from "./scenery.tsx";

/** The middle of each balloon, for up to ten lives. The last one bursts first. */
const PLACES = [100, 15, 79, 19, 121, 19, 89, 35, 111, 35, 65, 36, 135, 36, 58, 17, 142, 17, 100, 28];
/** The balloons take the games' colours in turn. */
const COLOURS: Mode[] = ["hangman", "dueto", "termo", "quarteto"];
/** How far the child has sunk on landing. */
const DROP = 22;

export function Balloons({ lives, misses, status }: { lives: number; misses: number; status: Status }) {
  const left = status === "won" ? lives : lives - misses;
  return (
    <svg class="picture balloons" viewBox="0 0 200 160" aria-hidden="true">
      <Scenery />
      <g class="flight" style={{ translate: `0 ${(DROP * (lives - left)) / lives}px` }}>
        {Array.from({ length: lives }, (_, index) => (
          <Balloon index={index} hasBurst={index >= left} />
        ))}
        <path class="leg" d="M80 109l-3 17h-3M88 109l3 17h3" />
        <path class="sleeve" d="M79 92q-8 3-11 11M89 92q13-3 12-22" />
        <path class="shirt" d="M84 94v10" />
        <path class="head" d="M83 60a13 13 0 1 0 .01 0" />
        <Face x={83} y={73} status={status} />
      </g>
    </svg>
  );
}

function Balloon({ index, hasBurst }: { index: number; hasBurst: boolean }) {
  const [x, y] = PLACES.slice(2 * index);
  return (
    <g class={hasBurst ? "balloon burst" : "balloon"} data-game={COLOURS[index % COLOURS.length]}>
      <path class="string" d={`M${x} ${y + 14}Q${x} 54 101 68`} />
      <path class="skin" d={`M${x} ${y + 12}c-15-6-13-25 0-25s15 19 0 25l2 3h-4z`} />
      <path class="shine" d={`M${x - 6} ${y - 4}q1-4 4-5`} />
    </g>
  );
}
