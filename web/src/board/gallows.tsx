// Hangman's lives as the hanged man.

import type { Status } from "../../generated/types.js";
import { Face, Scenery } from "./scenery.tsx";

/** The part that each stage adds. The last stage adds none, and changes the face. */
const PARTS = [
  { look: "head", path: "M116 38a13 13 0 1 0 .01 0" },
  { look: "shirt", path: "M116 73v20" },
  { look: "sleeve", path: "M111 72q-11 5-14 18" },
  { look: "sleeve", path: "M121 72q11 5 14 18" },
  { look: "leg", path: "M112 99l-3 24h-4" },
  { look: "leg", path: "M120 99l3 24h4" },
];

export function Gallows({ stage, status }: { stage: number; status: Status }) {
  // A winner is drawn whole, and steps down.
  const drawn = status === "won" ? PARTS.length : stage;
  const parts = PARTS.map(({ look, path }, index) => (
    <path class={`part ${look} ${index < drawn ? "drawn" : ""}`} d={path} pathLength={1} />
  ));
  return (
    <svg class="picture gallows" viewBox="0 0 200 160" aria-hidden="true">
      <Scenery />
      <path class="rope" d="M116 20v18" />
      <path class="brace" d="M68 46a26 26 0 0 1 26-26" />
      <path class="frame" d="M68 151V20h54M56 151h24" />
      <g class="man">
        {parts.reverse()}
        {drawn > 0 && <Face x={116} y={51} status={status} />}
      </g>
    </svg>
  );
}
