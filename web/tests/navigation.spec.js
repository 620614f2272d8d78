// Addresses, and dialogs as entries in the browser's history.

import {
  PLAYABLE,
  challenge,
  chosen,
  expect,
  guess,
  openMyGames,
  press,
  status,
  test,
  visit,
} from "./fixtures.js";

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

test("a double tap or a double Enter on Export saves one file", async ({ page, open }) => {
  await open();
  await openMyGames(page);
  await page.evaluate(() => {
    window.files = 0;
    URL.createObjectURL = () => `blob:${++window.files}`;
  });
  const button = page.getByRole("button", { name: "Exportar" });
  await button.dblclick();
  await button.evaluate((button) => [button.click(), button.click()]);
  // The last press must have its own file, so none of the earlier ones can still be on its way.
  await button.click();
  await expect.poll(() => page.evaluate(() => window.files)).toBe(3);
});

for (const [part, files, start] of [
  ["the messages", "**/messages/pt.txt", ""],
  ["the engine", "**/engine_bg.wasm", ""],
  ["the words", "**/accepted.txt", ""],
  ["a screen's styles", "**/pages.css", "#today"],
]) {
  test(`the page recovers by itself once ${part} can be loaded`, async ({ page, open }) => {
    const { url } = await open();
    await page.goto("about:blank");
    await page.route(files, (route) => route.abort());
    await page.goto(url + start);
    await expect(page.getByText(/Não foi possível|recarregue/)).toBeVisible();
    await page.keyboard.type("a");
    await page.unroute(files);
    await expect(page.locator(`${PLAYABLE}, .daily`).first()).toBeVisible();
  });
}
