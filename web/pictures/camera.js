// Takes one picture, of a page or of a terminal, and makes its file small.

import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { terminalPicture } from "./terminal.js";

/** @param {string} path A picture, which is left with fewer colours. The program carries some of them. */
export function shrink(path) {
  execFileSync("convert", [path, "-strip", "+dither", "-colors", "96", `PNG8:${path}`]);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} path
 */
export async function take(page, path) {
  await page.mouse.move(0, 0);
  await setTimeout(700);
  await page.screenshot({ path });
  shrink(path);
}

/** @type {typeof terminalPicture} */
export async function takeTerminal(browser, path, scene) {
  await terminalPicture(browser, path, scene);
  shrink(path);
}
