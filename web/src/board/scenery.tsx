// What Hangman's two pictures share: a landscape of quarter circles, and a face.

import type { Status } from "../../generated/types.js";

/** The landscape of a picture that is 200 wide and 160 tall, with its ground at 152. */
export function Scenery() {
  return (
    <g class="scenery">
      <path class="sky" d="M24 152V78a76 76 0 0 1 152 0v74z" />
      <path class="sun" d="M176 152h-44a44 44 0 0 1 44-44z" />
      <path
        class="bush"
        d="M4 152a20 20 0 0 1 20-20v20zM24 152v-30a30 30 0 0 1 30 30zM154 152a22 22 0 0 1 22-22v22zM176 152v-16a16 16 0 0 1 16 16z"
      />
      <path class="ground" d="M4 154h192" />
    </g>
  );
}

const FEATURES: Record<Status, string> = {
  playing: "M-4.5-1.5v1M4.5-1.5v1M-3 5.5h6",
  won: "M-6.5-1q2-3 4 0M2.5-1q2-3 4 0M-5 3.5q5 6 10 0",
  lost: "M-6.5-3l4 4m0-4l-4 4M2.5-3l4 4m0-4l-4 4M-4 6.5q4-4 8 0",
};

/** The eyes and mouth of a head whose centre is at `x` and `y`. */
export function Face({ x, y, status }: { x: number; y: number; status: Status }) {
  return <path class="face" transform={`translate(${x} ${y})`} d={FEATURES[status]} />;
}
