// Steps that the tests of "my lists" share.

import { expect, press } from "./fixtures.js";

export const PETS = "Palavra;Dica\ngato;mia\nsapo;pula na lagoa\nboi;muge";

export const heading = (page) => page.getByRole("heading", { level: 2 });
export const cell = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function pasteList(page, text = PETS, title = "Bichos") {
  await page.goto(`${page.url().split("#")[0]}#lists/new`);
  // `fill` would type it line by line.
  await page.getByLabel("Ou cole as palavras").evaluate((area, text) => {
    area.value = text;
    area.dispatchEvent(new Event("input"));
  }, text);
  await press(page, "Usar este texto");
  await cell(page, "Nome da lista").fill(title);
}

/** The link of the list that is open, for the site that it is on. */
export async function linkOfList(page) {
  await press(page, "Compartilhar");
  await press(page, "Só para este computador");
  return page.getByLabel("Link para os alunos").inputValue();
}

/** Plays Hangman's words from the one on the screen. An empty one is lost. */
export async function playWords(page, ...words) {
  for (const word of words) {
    await expect(page.locator("#result")).toBeHidden();
    await page.locator("[data-key]").first().waitFor();
    await page.keyboard.type(word || "kwyzxjq");
    await page.locator("#result .primary").click();
  }
}

export const wordsInTable = (page) =>
  page.locator(".list-row .word").evaluateAll((all) => all.map(({ value }) => value));
