// What the page says of things that are not obvious.

import { choose, dialogWith, expect, guess, press, row, setClock, status, test, visit } from "./fixtures.js";

test.use({ timezoneId: "UTC" });

test("a repeated guess is questioned before it costs an attempt", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "carta", "carta");
  await expect(status(page)).toContainText("já jogou essa palavra");
  expect(await row(page, 1)).toBe("CARTA");
  await page.keyboard.press("Enter");
  expect(await row(page, 1)).toBe("CARTA -Y---");
});

test("a setting that waits for the next game says so", async ({ page, open }) => {
  await open();
  await guess(page, "casas");
  const waiting = (await dialogWith(page, "Modo do mal")).locator(".waiting:not(.problem)");
  await expect(waiting).toBeEmpty();
  await page.getByLabel("Modo do mal").check();
  await expect(waiting).toContainText("a partir do próximo");
});

test("hard mode on several boards names the board that it means", async ({ page, open }) => {
  await setClock(page, "2026-01-01T12:00Z");
  await open({ path: "#dueto/daily" });
  await choose(page, { "Modo difícil": true });
  await guess(page, "truta", "casas");
  await expect(status(page)).toContainText("1ª letra tem que ser T. Isso é do tabuleiro 2");
});

test("a daily shows the streak and leads to the next; the archive is no streak", async ({ page, open }) => {
  await setClock(page, "2026-01-02T12:00Z");
  await open({ path: "#termo/1" });
  await guess(page, "alibi");
  await expect(page.locator("#result")).toContainText("não conta para a sequência");
  await press(page, "Jogo de hoje");
  await expect(status(page)).toHaveText("Termo do dia nº 2");
  await guess(page, "leque");
  await expect(page.locator("#result")).toContainText("1 dia seguido");
  await press(page, "Dueto do dia");
  await expect(status(page)).toHaveText("Dueto do dia nº 2");
  await page.goBack();
  await expect.poll(() => row(page, 0)).toBe("LEQUE GGGGG");
});

test("a clue is offered only where there is one", async ({ page, open }) => {
  await open({ words: "zyx", path: "#hangman" });
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("button", { name: "Sugestão" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Dica" })).toHaveCount(0);
});

test("the coach spells ß with one capital", async ({ page, open }) => {
  await open({ words: "straße", args: ["--lang", "de"] });
  for (const text of ["Only 1", "letter", "STRAẞE"]) {
    await press(page, "Hint");
    await expect(status(page)).toContainText(text);
  }
  await guess(page, "straße");
  await press(page, "Review");
  await expect(page.locator(".turns")).toContainText("STRAẞE");
});

test("a player with something to lose is told how to keep it, once", async ({ page, open }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await open({ words: "limão" });
  const offer = page.getByRole("button", { name: "Guarde uma cópia" });
  for (let games = 1; games < 5; games++) {
    await guess(page, "limao");
    await expect(offer).toHaveCount(0);
    await press(page, "Jogar novamente");
  }
  await guess(page, "limao");
  await offer.click();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Exportar")]);
  expect(download.suggestedFilename()).toBe("letrado.json");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.keyboard.press("Escape");
  await visit(page);
  await guess(page, "limao");
  await expect(page.locator("#result")).toContainText("LIMÃO");
  await expect(offer).toHaveCount(0);
});
