// Hangman's lives as the hanged man.

import { attribute, svg } from "../dom.js";

/** @import { HangmanView, Status } from "../../generated/types.js" */

const FRAME = "M8 150h64M30 150V10h62M30 38l28-28";
/** One stroke for each stage but the last, which is the face. */
const PARTS = [
  "M92 32a13 13 0 1 0 .01 0",
  "M92 58v38",
  "M92 66l-19 17",
  "M92 66l19 17",
  "M92 96l-15 29",
  "M92 96l15 29",
];
const FACES = {
  playing: "M87 43v.5M97 43v.5M88 51h8",
  won: "M87 42v.5M97 42v.5M86 49q6 6 12 0",
  lost: "M85 40l4 4m0-4l-4 4M95 40l4 4m0-4l-4 4M87 52q5-4 10 0",
};

export class Gallows {
  parts = PARTS.map((d) => svg("path", { d, class: "part", pathLength: 1 }));
  face = svg("path", { class: "face" });
  element = svg(
    "svg",
    { class: "picture gallows", viewBox: "0 0 136 156", "aria-hidden": "true" },
    svg("path", { d: FRAME, class: "frame" }),
    svg("path", { d: "M92 10v22", class: "face" }),
    svg("g", { class: "man" }, ...this.parts, this.face),
  );

  /**
   * @param {HangmanView} hangman
   * @param {Status} status
   */
  draw({ stage }, status) {
    // A winner is drawn whole, and walks away.
    const drawn = status === "won" ? PARTS.length : stage;
    this.parts.forEach((part, i) => part.classList.toggle("drawn", i < drawn));
    attribute(this.face, "d", drawn > 0 ? FACES[status] : null);
  }
}
