// Measures that let a style shrink text, so that no word is broken across lines.

/** The number of characters in the longest word of any of the texts. */
export function longestWord(texts: string[]): number {
  return Math.max(1, ...texts.flatMap((text) => text.split(" ").map((word) => word.length)));
}
