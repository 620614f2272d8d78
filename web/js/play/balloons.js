// Hangman's lives as balloons. A child hangs from them, and sinks gently as they burst.

import { attribute, svg } from "../dom.js";

/** @import { HangmanView, Status } from "../../generated/types.js" */

/** The middle of each balloon, for up to ten lives. The last one bursts first. */
const PLACES = [78, 16, 57, 21, 99, 21, 67, 39, 89, 39, 43, 40, 113, 40, 36, 19, 120, 19, 78, 31];
const LAND = "M8 152h140M22 152l-2-5m5 5l1-6M128 152l-1-6m4 6l2-5";
const CLOUDS =
  "M8 96h24a6 6 0 0 0-6-8 8 8 0 0 0-14 1 4 4 0 0 0-4 7zM122 112h24a6 6 0 0 0-6-8 8 8 0 0 0-14 1 4 4 0 0 0-4 7z";
const BODY = "M65 65a10 10 0 1 0 .01 0M66 85v22M66 92q14-2 12-22M66 92l-14 8M66 107l-7 16M66 107l7 16";
const FACES = {
  playing: "M61.5 73v.5M68.5 73v.5M62 79q3 1.5 6 0",
  won: "M61.5 72.5v.5M68.5 72.5v.5M60.5 77.5q4.5 5 9 0",
  lost: "M61.5 73v.5M68.5 73v.5M61.5 80.5q3.5-3 7 0",
};
/** How far the child has sunk on landing. */
const DROP = 27;

export class Balloons {
  face = svg("path", { class: "face" });

  /** @param {HangmanView} hangman */
  constructor({ lives }) {
    this.balloons = Array.from({ length: lives }, (_, index) => balloon(index));
    this.flight = svg("g", { class: "flight" }, ...this.balloons, svg("path", { d: BODY }), this.face);
    this.element = svg(
      "svg",
      { class: "picture balloons", viewBox: "0 0 156 156", "aria-hidden": "true" },
      svg("path", { d: CLOUDS, class: "cloud" }),
      svg("path", { d: LAND, class: "frame" }),
      this.flight,
    );
  }

  /**
   * @param {HangmanView} hangman
   * @param {Status} status
   */
  draw({ lives, misses }, status) {
    const left = status === "won" ? lives : lives - misses;
    this.balloons.forEach((balloon, index) => balloon.classList.toggle("burst", index >= left));
    this.flight.style.translate = `0 ${(DROP * (lives - left)) / lives}px`;
    attribute(this.face, "d", FACES[status]);
  }
}

/** @param {number} index */
function balloon(index) {
  const [x, y] = PLACES.slice(2 * index);
  return svg(
    "g",
    { class: `balloon colour-${index % 4}` },
    svg("path", { d: `M${x} ${y + 14}Q${x} 56 78 70`, class: "string" }),
    svg("path", { d: `M${x} ${y + 12}c-15-6-13-25 0-25s15 19 0 25l2 3h-4z`, class: "skin" }),
    svg("path", { d: `M${x - 6} ${y - 4}q1-4 4-5`, class: "shine" }),
  );
}
