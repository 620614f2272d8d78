// The row being typed, which can be filled in any order.

export class Draft {
  /** Where the next letter goes; past the end when the row is full. */
  cursor = 0;

  /** @param {number} length */
  constructor(length) {
    /** @type {string[]} */
    this.letters = Array(length).fill("");
  }

  /** @param {string} letter */
  type(letter) {
    const { letters, cursor } = this;
    if (cursor >= letters.length) return;
    letters[cursor] = letter;
    const gaps = [letters.indexOf("", cursor), letters.indexOf("")];
    this.cursor = gaps.find((gap) => gap >= 0) ?? letters.length;
  }

  erase() {
    if (!this.letters[this.cursor]) this.moveTo(this.cursor - 1);
    this.letters[this.cursor] = "";
  }

  /** @param {number} place */
  moveTo(place) {
    this.cursor = Math.max(0, Math.min(place, this.letters.length - 1));
  }
}
