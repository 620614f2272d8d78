// Languages, themes, grid sizes and other alphabets.

import {
  SIZES,
  choose,
  expect,
  expectAccessible,
  expectToFit,
  follow,
  guess,
  key,
  press,
  row,
  status,
  test,
  tiles,
  visit,
} from "./fixtures.js";
import { messagesOf } from "./messages.js";
import { run } from "./programs.js";

test("every language's words and menus play", async ({ page, open }) => {
  const { url } = await open();
  const { languages } = await (await page.request.get(`${url}config.json`)).json();
  const complete = languages.filter((language) => language.themes && language.interface);
  expect(complete.length).toBeGreaterThan(2);
  await page.setViewportSize({ width: 320, height: 520 });
  for (const {
    code,
    interface: { locale },
  } of complete) {
    await page.evaluate((code) => {
      localStorage.setItem("letrado.settings", JSON.stringify({ version: 1, words: code, interface: code }));
      location.hash = "termo/1";
    }, code);
    await visit(page);
    await expect(page.locator("html")).toHaveAttribute("lang", locale);
    const dialogue = run(
      ["termo", "--lang", code, "--daily", "2026-01-01", "--any-word"],
      "aaaaa\n".repeat(6),
    );
    const secret = dialogue.match(/(\p{Lu}{4,5})\n[^\n]*\n?$/u)[1];
    await page.keyboard.insertText(secret);
    await page.keyboard.press("Enter");
    await expect(status(page)).toHaveText(messagesOf(code)["game-won"]);
    await expect(page.locator(".meanings")).toContainText(secret);
    await expectToFit(page);
  }
});

test.describe("in a browser that is set to Spanish", () => {
  test.use({ locale: "es-MX" });
  const offer = (page) => page.getByRole("button", { name: "Jugar en español" });

  test("the page opens in Portuguese, and one tap changes that", async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 520 });
    await open();
    await expect(status(page)).toHaveText("Termo livre");
    await expectToFit(page);
    await expectAccessible(page, "the offer");
    await offer(page).click();
    await expect(key(page, "Ñ")).toBeVisible();
    await expect(offer(page)).toHaveCount(0);
    await visit(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });

  test("the offer stays through a reload and a move", async ({ page, open }) => {
    await open();
    await expect(offer(page)).toBeVisible();
    await visit(page);
    await expect(offer(page)).toBeVisible();
    await guess(page, "casas");
    await visit(page);
    await expect(offer(page)).toBeVisible();
    await expectToFit(page);
  });

  test("a linked puzzle keeps its words", async ({ page, open }) => {
    await open({ path: "#termo/1/pt" });
    await offer(page).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await guess(page, "alibi");
    expect(await row(page, 0)).toBe("ÁLIBI GGGGG");
  });

  test("a linked puzzle in Spanish leads on to Spanish words", async ({ page, open }) => {
    await open({ path: "#termo/1/es" });
    await expect(status(page)).toHaveText("Termo do dia nº 1 · Español");
    await offer(page).click();
    await follow(page, "Libre");
    await expect(status(page)).toHaveText("Termo libre");
    await expect(key(page, "Ñ")).toBeVisible();
  });

  test("the link of a shared day makes the offer too", async ({ page, open }) => {
    const { url } = await open();
    await page.goto(`${url}#today`);
    await expect(page.locator(".dailies")).toBeVisible();
    await expectToFit(page);
    await offer(page).click();
    await expect(page.getByRole("heading", { level: 2 })).toHaveText("Hoy");
  });

  test("an offer that is declined is not made again", async ({ page, open }) => {
    await open();
    await press(page, "Continuar em português");
    await expect(offer(page)).toHaveCount(0);
    await page.goto(`${page.url().split("#")[0]}#dueto`);
    await visit(page);
    await expect(status(page)).toHaveText("Dueto livre");
    await expect(offer(page)).toHaveCount(0);
  });
});

test("a grid of another size loads its dictionary when it is chosen, and has a coach", async ({
  page,
  open,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/accepted-\d/) ?? [])));
  await open();
  expect(fetched).toEqual([]);
  for (const [size, word] of [
    [4, "PÃES"],
    [6, "CANTOU"],
    [7, "FALAMOS"],
  ]) {
    await choose(page, { "Letras por palavra": String(size) });
    await expect(tiles(page)).toHaveCount(6 * size);
    await guess(page, "z".repeat(size));
    await expect(status(page)).toContainText("não está na lista");
    for (let i = 0; i < size; i++) await page.keyboard.press("Backspace");
    await guess(page, word.normalize("NFD").replace(/\p{M}/gu, ""));
    expect(await row(page, 0, size)).toContain(word);
    await press(page, "Sugestão");
    await expect(status(page)).toContainText("possíve");
    await press(page, "Nova palavra");
    await page.getByRole("dialog").getByRole("button", { name: "Nova palavra" }).click();
  }
  expect([...new Set(fetched)]).toEqual(["accepted-4", "accepted-6", "accepted-7"]);
  await page.goto(`${page.url().split("#")[0]}#quarteto`);
  await expect(tiles(page)).toHaveCount(4 * 9 * 7);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expectToFit(page);
  }
});

test("Forca names its theme as the clue, in the language of the words", async ({ page, open }) => {
  await open({ path: "#hangman" });
  await choose(page, { "Tema das palavras": "animals" });
  await expect(page.locator("#clue")).toHaveText("Dica: Animais");
  await choose(page, { "Idioma das palavras": "en" });
  await expect(page.locator("#clue")).toHaveText("Dica: Animals");
  await press(page, "Dica");
  await visit(page);
  await expect(page.locator("#clue")).toContainText("Dica: Animals · ");
});

test("Hebrew runs from the right, and a final form is its letter", async ({ page, open }) => {
  const { url } = await open({ words: "שָׁלוֹם", args: ["--lang", "he"] });
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(tiles(page).nth(0))).toBeGreaterThan(await left(tiles(page).nth(3)));
  await page.keyboard.press("ArrowLeft");
  await key(page, "ל").click();
  expect(await row(page, 0, 4)).toBe(".ל..");

  await page.goto(`${url}#hangman`);
  await expect(page.locator(".cell")).toHaveCount(4);
  await key(page, "מ").click();
  await expect(page.locator(".cell")).toHaveText(["", "", "", "ם"]);
  expect(await left(page.locator(".cell").first())).toBeGreaterThan(await left(page.locator(".cell").last()));
});

test("a decimal takes the plural that CLDR gives it", async ({ page, open }) => {
  await open({ path: "#termo/1" });
  await guess(page, "casas", "alibi");
  await press(page, "Análise");
  await expect(page.getByRole("dialog")).toContainText(/em média, 3,\d\d palpites\./);
  await open({ words: "limão" });
  await guess(page, "limao");
  await press(page, "Análise");
  await expect(page.getByRole("dialog")).toContainText("em média, 1,00 palpite.");
});
