// Steps that the tests of rooms share.

import { expect, press } from "./fixtures.js";

export const heading = (page, name) => page.getByRole("heading", { name });

/** Makes a room on the host's form, and gives its code. */
export async function create(page, choices) {
  for (const [label, value] of Object.entries(choices))
    await page.getByRole("combobox", { name: label }).selectOption(value);
  await press(page, "Criar a sala");
  return page.locator(".code").textContent();
}

/** A pupil on a phone of their own. */
export async function join(browser, url, name) {
  const context = await browser.newContext({
    viewport: { width: 375, height: 667 },
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  const page = await context.newPage();
  await page.goto(url);
  await page.getByLabel("Apelido").fill(name);
  await press(page, "Entrar");
  return page;
}

/** Each guess once the server has judged the one before, since keys pressed during a slow move are dropped. */
export async function guessInTurn(page, ...words) {
  const judged = page.locator(".row.judged");
  await page.locator("[data-tile]").first().waitFor();
  for (const word of words) {
    const before = await judged.count();
    await page.keyboard.type(`${word}\n`);
    await expect(judged).toHaveCount(before + 1);
  }
}

export async function tryLetters(page, letters) {
  for (const letter of letters.toUpperCase()) {
    const key = page.locator(`[data-key="${letter}"]`);
    await key.waitFor();
    await page.keyboard.type(letter);
    await expect(key).toHaveAttribute("data-mark");
  }
}
