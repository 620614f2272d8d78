// Steps that the tests of earlier releases share. Files are named from tests/released.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inMyGames, setClock, showCategory, visit } from "./fixtures.js";
import { newFolder, serve } from "./programs.js";

export const WON = "Parabéns, você acertou!";

export const path = (name) => join(import.meta.dirname, "../../tests/released", name);
export const read = (name) => JSON.parse(readFileSync(path(name), "utf8"));

/** Serves a copy of a release's database of rooms. */
export function serveRooms(name) {
  const database = join(newFolder(), "rooms.sqlite");
  copyFileSync(path(name), database);
  return serve("--database", `sqlite:${database}`);
}

/** Makes this the browser that the release left, on the evening of its last day. */
export async function restore(page, url, { time, localStorage, indexedDB }) {
  await page.goto("about:blank");
  const origin = new URL(url).origin;
  await page.context().setStorageState({ cookies: [], origins: [{ origin, localStorage, indexedDB }] });
  await setClock(page, time);
}

/** Loads an address afresh, as a bookmark does. */
export async function load(page, url) {
  await page.goto("about:blank");
  await visit(page, url);
}

/** The judged tiles as "C- AG RY", or with no tiles the judged keys, from A to Z. */
export function marks(page) {
  return page.evaluate(() => {
    const symbols = { correct: "G", present: "Y", absent: "-" };
    const judged = (selector) =>
      [...document.querySelectorAll(`${selector}[data-mark]`)].map(
        ({ dataset, textContent }) => (dataset.key ?? textContent) + symbols[dataset.mark],
      );
    const tiles = judged("[data-tile]");
    return (tiles.length ? tiles : judged("[data-key]").sort()).join(" ");
  });
}

/** Checks the figures of each category, given as "termo daily pt". */
export async function expectAllFigures(page, figures) {
  await inMyGames(page, async () => {
    for (const [category, numbers] of Object.entries(figures)) {
      const [mode, series, lang] = category.split(" ");
      await showCategory(page, lang ? { mode, series, lang } : { mode, series });
      await expect(page.locator(".figures b"), category).toHaveText(numbers.split(" "));
    }
  });
}
