// The pictures of the README and the manual.

import { guess, press, setClock, visit } from "../tests/fixtures.js";
import { serve } from "../tests/programs.js";
import { take, takeTerminal } from "./camera.js";

/** @import { Browser, Page } from "@playwright/test" */

/** @param {string} name */
const pathOf = (name) => `../docs/images/${name}.png`;

/** Three days of English Termo. The last guess of each is that day's word. */
const DAYS = {
  "2026-01-10": ["crate", "debut"],
  "2026-01-11": ["crate", "spoil", "poise"],
  "2026-01-12": ["audio", "sheep", "steel", "reset"],
};

/** @param {Browser} browser */
export async function takeManualPictures(browser) {
  await onAPhone(browser, "pt", firstScreen);
  await onAPhone(browser, "en", aDayOfPlay);
  await onAPhone(browser, "en", learning);
  await takeTerminal(browser, pathOf("menu"), { keys: ["Down"] });
  await takeTerminal(browser, pathOf("app"), { keys: ["3", "crate Enter", "spoil Enter", "mo"] });
  const dialogue = { args: "hangman --word banana", keys: ["e Enter", "o Enter", "a Enter"], size: [39, 33] };
  await takeTerminal(browser, pathOf("hangman"), dialogue);
}

/**
 * @param {Browser} browser
 * @param {string} lang The language of the site and of the phone.
 * @param {(page: Page, url: string) => Promise<void>} scene
 */
async function onAPhone(browser, lang, scene) {
  const server = await serve("--lang", lang);
  const screen = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 1.5, reducedMotion: "reduce" };
  const page = await browser.newPage({ ...screen, locale: lang });
  try {
    await scene(page, server.url);
  } finally {
    await page.close();
    await server.stop();
  }
}

/** @type {Parameters<typeof onAPhone>[2]} */
async function firstScreen(page, url) {
  await setClock(page, "2026-01-12T12:00");
  await visit(page, `${url}#termo/daily`);
  await page.keyboard.type("serio\nfrita\nci");
  await take(page, pathOf("termo"));
}

/** @type {Parameters<typeof onAPhone>[2]} */
async function aDayOfPlay(page, url) {
  for (const [day, guesses] of Object.entries(DAYS)) {
    await setClock(page, `${day}T12:00`);
    await page.goto("about:blank");
    await visit(page, `${url}#termo/daily`);
    await guess(page, ...guesses);
    await page.getByRole("button", { name: "Review" }).waitFor();
  }
  await press(page, "Review");
  await page.locator(".turns li").first().waitFor();
  await take(page, pathOf("review"));

  await page.goto("about:blank");
  await visit(page, `${url}#quarteto/daily`);
  await page.keyboard.type("crate\nspoil\ndiode\nun");
  await take(page, pathOf("quarteto"));

  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("about:blank");
  await visit(page, `${url}#hangman/daily`);
  await page.keyboard.type("aeiosb");
  await take(page, pathOf("forca"));

  await page.emulateMedia({ colorScheme: "light" });
  await page.locator("#games-button").click();
  await page.locator(".dailies").waitFor();
  await take(page, pathOf("today"));
}

/** @type {Parameters<typeof onAPhone>[2]} */
async function learning(page, url) {
  await page.goto(`${url}#learn`);
  await page.getByRole("button", { name: "Animals" }).first().waitFor();
  await take(page, pathOf("learn"));
}
