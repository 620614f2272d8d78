// Draws a game of Hangman.

import { icon } from "../controls.js";
import { animate, attribute, fill, h, range, styled, svg } from "../dom.js";
import { t } from "../messages.js";

/** @import { BoardView, HangmanView, Mark } from "../types.js" */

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
const SEPARATORS = [" ", "-", "'"];

export class GallowsField {
  /** @param {HangmanView} hangman */
  constructor({ cells }) {
    this.parts = PARTS.map((d) => svg("path", { d, class: "part", pathLength: 1 }));
    this.face = svg("path", { class: "face" });
    this.drawing = svg(
      "svg",
      { class: "gallows", viewBox: "0 0 136 156", "aria-hidden": "true" },
      svg("path", { d: FRAME, class: "frame" }),
      svg("path", { d: "M92 10v22", class: "face" }),
      svg("g", { class: "man" }, ...this.parts, this.face),
    );
    this.lives = h("div", { class: "lives", role: "img" });
    this.cells = cells.map(() => h("span", { class: "cell" }));
    // A phrase wraps only after a space or a hyphen.
    const words = [h("span")];
    this.cells.forEach((cell, place) => {
      words.at(-1)?.append(cell);
      if (cells[place] === " " || cells[place] === "-") words.push(h("span"));
    });
    const longest = Math.max(...words.map((word) => word.children.length));
    this.phrase = styled(h("div", { class: "phrase", role: "img" }, ...words), {
      longest,
      letters: cells.length,
    });
    this.element = h("div", { class: "forca" }, this.drawing, this.lives, this.phrase);
  }

  /** @param {BoardView} view */
  draw({ hangman, status, secrets }) {
    if (!hangman) return;
    const { cells, lives, misses, stage } = hangman;
    // A winner is drawn whole, and walks away.
    const drawn = status === "won" ? PARTS.length : stage;
    this.element.className = `forca ${status}`;
    this.parts.forEach((part, i) => part.classList.toggle("drawn", i < drawn));
    attribute(this.face, "d", drawn > 0 ? FACES[status] : null);

    const hearts = range(lives).map(() => icon("heart"));
    hearts.slice(lives - misses).forEach((heart) => heart.classList.add("spent"));
    fill(this.lives, ...hearts);
    attribute(this.lives, "aria-label", t("hangman.lives", { n: lives - misses }));

    const told = secrets[0]?.capitals.match(/\P{M}[\u0300-\u036f]*|./gu) ?? [];
    cells.forEach((cell, place) => {
      const kind =
        cell === null ? (told[place] ? "told" : "") : SEPARATORS.includes(cell) ? "separator" : "found";
      this.cells[place].className = `cell ${kind}`;
      this.cells[place].textContent = cell ?? told[place] ?? "";
    });
    attribute(this.phrase, "aria-label", spell(hangman));
  }

  refuse() {
    animate(this.phrase, "shake");
  }

  /** @param {BoardView} view */
  narrate({ hangman }) {
    const [letter, hit] = hangman?.tried.at(-1) ?? [];
    if (!hangman || !letter) return "";
    const lives = t("hangman.lives", { n: hangman.lives - hangman.misses });
    return `${letter} ${t(hit ? "mark.correct" : "mark.absent")}. ${hit ? spell(hangman) : lives}`;
  }

  /** @param {BoardView} view */
  marks({ hangman }) {
    /** @type {Record<string, Mark>} */
    const marks = {};
    for (const [letter, hit] of hangman?.tried ?? []) marks[letter] = hit ? "correct" : "absent";
    return [marks];
  }
}

/** @param {HangmanView} hangman */
function spell({ cells }) {
  const letters = cells.map((cell) => (cell === " " ? t("hangman.space") : (cell ?? t("game.blank"))));
  return t("hangman.word", { letters });
}
