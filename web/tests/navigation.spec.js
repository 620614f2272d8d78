// Addresses, and dialogs as entries in the browser's history.

import { challenge, chosen, expect, guess, press, status, test, visit } from "./fixtures.js";

const dialog = (page) => page.getByRole("dialog");

test("Back closes the review and stays on the game, and a reload keeps both", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "carta", "limao");
  await press(page, "Análise");
  for (const step of [() => undefined, () => page.reload()]) {
    await step();
    await expect(dialog(page).locator(".turns .tiles")).toHaveText(["CARTA", "LIMÃO"]);
  }
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(status(page)).toHaveText("Parabéns, você acertou!");
});

test("dialogs that were closed cost no extra Back", async ({ page, open }) => {
  const { url } = await open({ path: "#dueto" });
  await visit(page, `${url}#termo`);
  for (const name of ["Como jogar", "Configurações"]) {
    await press(page, name);
    await press(page, "Fechar");
  }
  await page.goBack();
  await expect(status(page)).toHaveText("Dueto livre");
  await expect(dialog(page)).toHaveCount(0);
});

test("a reload keeps what was typed in a dialog", async ({ page, open }) => {
  await open();
  await challenge(page, "termo", "limão", "azedo");
  await page.reload();
  await expect(page.getByLabel("Palavra ou frase")).toHaveValue("limão");
  await expect(chosen(page, "mode")).toHaveValue("termo");
});

test("an address that is set in the instant of a win opens", async ({ page, open }) => {
  await open({ words: "limão" });
  await page.keyboard.type("limao");
  await page.evaluate(() => {
    location.hash = "lists/new";
    document.querySelector('[data-key="Enter"]').click();
  });
  await expect(page.getByRole("heading", { name: "Nova lista" })).toBeVisible();
  await page.waitForLoadState("networkidle");
  expect(page.url()).toMatch(/#lists\/new$/);
});

test("Enter twice on a button opens its dialog once", async ({ page, open }) => {
  await open();
  await page.locator("#settings-button").press("Enter");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toBeVisible();
});
