// The crossword against npm's crossword-layout-generator, on the same random lists.
// `cargo xtask bench paper` runs this against the dist build.

import generator from "crossword-layout-generator";
import { newFile, run } from "../tests/programs.js";

const LISTS = 100;
const WORDS = 20;

const keyOf = (word) => word.normalize("NFD").replace(/\P{L}/gu, "").toUpperCase();
const everyday = run(["words", "list", "--lang", "pt", "--list", "everyday"]).trim().split("\n");

/** Park and Miller's generator, so that every run has the same lists. */
let state = 1;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;

function randomList() {
  const words = new Map();
  while (words.size < WORDS) {
    const word = everyday[below(everyday.length)];
    words.set(keyOf(word), word);
  }
  return [...words.values()];
}

/** The share of the smallest rectangle around the letters that they fill. */
function density(rows, empty) {
  const cells = rows.flatMap((row) => [...row]);
  return cells.filter((cell) => cell !== empty).length / cells.length;
}

/** The time is that of the whole process. */
function ours(words, seed) {
  const file = newFile(["Palavra;Dica", ...words.map((word) => `${word};uma dica`)].join("\n"));
  const start = performance.now();
  const sheet = JSON.parse(run(["sheet", "crossword", "--words", file, "--seed", String(seed), "--json"]));
  return { time: performance.now() - start, placed: sheet.words.length, density: density(sheet.grid, ".") };
}

function peers(words) {
  // It prints each word that it places.
  const { log } = console;
  console.log = () => undefined;
  const start = performance.now();
  const { table, result } = generator.generateLayout(
    words.map((word) => ({ clue: "", answer: keyOf(word) })),
  );
  const time = performance.now() - start;
  console.log = log;
  const placed = result.filter(({ orientation }) => orientation !== "none").length;
  return { time, placed, density: density(table, "-") };
}

const lists = Array.from({ length: LISTS }, randomList);
for (const [name, layOut] of Object.entries({ Letrado: ours, "crossword-layout-generator": peers })) {
  const results = lists.map(layOut);
  const mean = (figure) => results.reduce((sum, result) => sum + result[figure], 0) / LISTS;
  const slowest = Math.max(...results.map(({ time }) => time));
  console.log(
    `${name}: places ${((100 * mean("placed")) / WORDS).toFixed(1)}%, density ${mean("density").toFixed(3)},`,
    `${mean("time").toFixed(0)} ms a list, the slowest ${slowest.toFixed(0)} ms`,
  );
}
