// Draws a game of Hangman.

import { icon } from "../controls.js";
import { animate, attribute, fill, h, range, styled } from "../dom.js";
import { t } from "../messages.js";
import { Balloons } from "./balloons.js";
import { Gallows } from "./gallows.js";

/** @import { BoardView, HangmanView, Mark, Picture } from "../../generated/types.js" */

export class HangmanField {
  /**
   * @param {HangmanView} hangman
   * @param {Picture} picture
   */
  constructor(hangman, picture) {
    const { cells } = hangman;
    this.picture = picture === "balloons" ? new Balloons(hangman) : new Gallows();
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
    this.element = h("div", { class: "forca" }, this.picture.element, this.lives, this.phrase);
  }

  /** @param {BoardView} view */
  draw({ hangman, status, secrets }) {
    if (!hangman) return;
    const { cells, lives, misses } = hangman;
    this.element.className = `forca ${status}`;
    this.picture.draw(hangman, status);

    const hearts = range(lives).map(() => icon("heart"));
    hearts.slice(lives - misses).forEach((heart) => heart.classList.add("spent"));
    fill(this.lives, ...hearts);
    attribute(this.lives, "aria-label", t("hangman-lives", { n: lives - misses }));

    const revealed = secrets[0]?.cells ?? [];
    cells.forEach((cell, place) => {
      const kind =
        cell === null ? (revealed[place] ? "told" : "") : /[\p{L}\p{M}]/u.test(cell) ? "found" : "separator";
      this.cells[place].className = `cell ${kind}`;
      this.cells[place].textContent = cell ?? revealed[place] ?? "";
    });
    attribute(
      this.phrase,
      "aria-label",
      spell(revealed.length > 0 ? { ...hangman, cells: revealed } : hangman),
    );
  }

  refuse() {
    animate(this.phrase, "shake");
  }

  /** @param {BoardView} view */
  narrate({ hangman }) {
    const [letter, hit] = hangman?.tried.at(-1) ?? [];
    if (!hangman || !letter) return "";
    const lives = t("hangman-lives", { n: hangman.lives - hangman.misses });
    return `${letter} ${t(hit ? "mark-correct" : "mark-absent")}. ${hit ? spell(hangman) : lives}`;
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
  const letters = cells.map((cell) => (cell === " " ? t("hangman-space") : (cell ?? t("game-blank"))));
  return t("hangman-word", { letters });
}
