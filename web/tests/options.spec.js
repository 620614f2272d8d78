// A game's own options and its help.

import { choose, chosen, dialogWith, expect, guess, pick, press, row, status, test } from "./fixtures.js";

test("turning hard mode off in mid-game asks first, and the game is then said to be normal", async ({
  page,
  open,
}) => {
  await open({ words: "limão" });
  await choose(page, { "Modo difícil": true });
  await guess(page, "carta");
  const hard = (await dialogWith(page, "Modo difícil")).getByRole("switch", { name: "Modo difícil" });
  await hard.click();
  await press(page, "Continuar no difícil");
  await expect(hard).toBeChecked();
  await expect(page.locator("#options-button")).toContainText("difícil");
  await hard.click();
  await press(page, "Sair do modo difícil");
  await hard.check();
  await expect(page.getByRole("dialog")).toContainText("Este jogo não está no modo difícil");
  await expect(page.locator("#options-button")).not.toContainText("difícil");
});

test("Forca's one button gives the clue first, even before it has loaded, and then hints beside it", async ({
  page,
  open,
}) => {
  const held = new Promise((resolve) => page.route("**/meanings.tsv", resolve));
  await open({ words: "limão", path: "#hangman" });
  await page.locator("#hint-button").click();
  await expect(status(page)).toHaveText("Pensando…");
  await (await held).continue();
  await expect(page.locator("#clue")).toContainText("Dica: fruta");
  await page.locator("#hint-button").click();
  await expect(status(page)).toContainText("Só resta 1");
  await expect(page.locator("#clue")).toContainText("Dica: fruta");
  await expect(page.locator("#clue")).toBeInViewport();
});

test("the help opens on the rules of the game in hand", async ({ page, open }) => {
  const { url } = await open();
  for (const [mode, rule, other] of [
    ["hangman", "Cada erro custa uma vida", "tentativas"],
    ["quarteto", "4 palavras em 9 tentativas", "vida"],
  ]) {
    await page.goto(`${url}#${mode}`);
    await expect(status(page)).toContainText("livre");
    await press(page, "Como jogar");
    await expect(page.getByRole("dialog")).toContainText(rule);
    await expect(page.getByRole("dialog")).not.toContainText(other);
  }
});

test("offline, a choice that needs the network is named and taken back", async ({ page, context, open }) => {
  await open();
  await guess(page, "casas");
  await context.setOffline(true);
  for (const [label, name, value, before, message] of [
    ["Letras por palavra", "gridSize", "6", "5", "as palavras de 6 letras"],
    ["Idioma das palavras", "words", "fr", "pt", "as palavras em Français"],
    ["Idioma dos menus", "interface", "es", "pt", "os menus em Español"],
  ]) {
    const dialog = await dialogWith(page, label);
    await pick(dialog.locator(`[aria-label="${label}"]`), value);
    await expect(dialog).toContainText(`É preciso internet para carregar ${message}`);
    await expect(chosen(page, name)).toHaveValue(before);
    await page.keyboard.press("Escape");
    await expect.poll(() => row(page, 0)).toContain("CASAS");
  }
});
