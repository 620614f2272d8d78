import { choose, expect, guess, key, press, row, setClock, status, test, tiles, visit } from "./fixtures.js";
import { run } from "./programs.js";

test.use({ timezoneId: "UTC" });

const parts = (page, letter) =>
  key(page, letter)
    .locator(".parts > *")
    .evaluateAll((parts) => parts.map((part) => part.dataset.part));
const phrase = async (page) =>
  (await page.locator(".cell").allTextContents()).map((cell) => cell || "_").join("");

test("hard mode names the broken rule, and lets a yellow stay in place", async ({ page, open }) => {
  await open({ words: "cynic", args: ["--lang", "en"] });
  await choose(page, { "Hard mode": true, "Any word": true });
  await expect(status(page)).toHaveText("Termo, free play · hard");
  await guess(page, "cecum");
  for (const [word, message] of [
    ["candy", "the guess must contain a second C"],
    ["occur", "letter 1 must be C"],
  ]) {
    await guess(page, word);
    await expect(status(page)).toHaveText(`Hard mode: ${message}.`);
    for (let i = 0; i < 5; i++) await page.keyboard.press("Backspace");
  }
  await guess(page, "cache");
  expect(await row(page, 1)).toBe("CACHE G-Y--");
});

test("Dueto splits its keys, and a solved board takes no more guesses", async ({ page, open }) => {
  await setClock(page, "2026-01-01T12:00Z");
  await open({ path: "#dueto/daily" });
  await expect(tiles(page)).toHaveCount(2 * 7 * 5);
  await guess(page, "carta");
  expect([await row(page, 0), await row(page, 7)]).toEqual(["CARTA --YGG", "CARTA Y-YY-"]);
  expect([await parts(page, "C"), await parts(page, "T")]).toEqual([
    ["absent", "present"],
    ["correct", "present"],
  ]);
  await expect(key(page, "C")).toHaveAccessibleName(
    "C, Tabuleiro 1 fora da palavra, Tabuleiro 2 em outro lugar",
  );
  await guess(page, "truta", "trico");
  expect([await row(page, 2), await row(page, 9)]).toEqual([".....", "TRICÔ GGGGG"]);
  await expect(status(page)).toHaveText("Parabéns, você acertou!");
});

test("Quarteto has nine attempts on four boards, and four parts to a key", async ({ page, open }) => {
  await setClock(page, "2026-12-25T12:00Z");
  await open({ path: "#quarteto/daily" });
  await expect(tiles(page)).toHaveCount(4 * 9 * 5);
  await guess(page, "carta");
  expect(await parts(page, "C")).toEqual(["absent", "absent", "absent", "correct"]);
  await guess(page, "otima", "germe", "garra", "cacau");
  await expect(status(page)).toHaveText("Parabéns, você acertou!");
  await expect(page.locator(".meanings b")).toHaveText(["ÓTIMA", "GERME", "GARRA", "CACAU"]);
});

test("Forca draws a part for a miss, fills in accents, and gives a clue when asked", async ({
  page,
  open,
}) => {
  await open({ words: "Palavra;Dica\npão de ló;um bolo fofo" });
  expect(await phrase(page)).toBe("___ __ __");
  await page.keyboard.type("aozz");
  await expect(status(page)).toHaveText("Você já tentou essa letra.");
  expect(await phrase(page)).toBe("_ÃO __ _Ó");
  await expect(page.locator(".part.drawn")).toHaveCount(1);
  await expect(page.locator(".lives")).toHaveAccessibleName("6 vidas");
  await expect(page.locator("#clue")).toBeEmpty();
  await press(page, "Dica");
  await expect(page.locator("#clue")).toHaveText("Dica: um bolo fofo");
  await expect(page.locator("#typing")).toBeFocused();
  for (const letter of "PDEL") await key(page, letter).click();
  await expect(status(page)).toHaveText("Parabéns, você acertou!");
});

test("Forca follows the chosen size, lives and list", async ({ page, open }) => {
  await open({ path: "#hangman" });
  const full = page.waitForResponse("**/pt/full.txt");
  await choose(page, { "Tamanho da palavra": "12", Vidas: "2", Palavras: "full" });
  await full;
  await visit(page);
  await expect(page.locator(".cell")).toHaveCount(12);
  await expect(page.locator(".lives")).toHaveAccessibleName("2 vidas");
  await page.keyboard.type("wkyxz");
  await expect(status(page)).toHaveText(/^Fim de jogo/);
  const words = run(["words", "list", "--lang", "pt", "--list", "full"]).toUpperCase();
  expect(words.includes(`\n${await phrase(page)}\n`)).toBe(true);
});

test("an evil secret dodges in both games, for as long as it can", async ({ page, open }) => {
  const { url } = await open({ words: "mundo\ncarta\nfeliz" });
  await choose(page, { "Modo do mal": true });
  await expect(status(page)).toHaveText("Termo do mal");
  await guess(page, "carta");
  expect(await row(page, 0)).toBe("CARTA -----");
  await guess(page, "mundo", "feliz");
  expect([await row(page, 1), await row(page, 2)]).toEqual(["MUNDO -----", "FELIZ GGGGG"]);
  await page.goto(`${url}#hangman`);
  await expect(status(page)).toHaveText("Forca do mal");
  await page.keyboard.type("aem");
  expect(await phrase(page)).toBe("M____");
});

test("the words and the interface each have their own language", async ({ page, open }) => {
  await open();
  await guess(page, "carta");
  await choose(page, { "Idioma das palavras": "en" });
  await expect.poll(() => row(page, 0)).toBe(".....");
  await guess(page, "whose", "limao");
  await expect(status(page)).toHaveText("Essa palavra não está na lista.");
  expect(await row(page, 0)).toMatch(/^WHOSE [GY-]{5}$/);
  await choose(page, { "Idioma das palavras": "pt", "Idioma dos menus": "en" });
  await visit(page);
  await expect(status(page)).toHaveText("Termo, free play · Português");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await row(page, 0)).toMatch(/^CARTA/);
});

test("a language that is still loading is kept through a reload", async ({ page, open }) => {
  await open();
  // The messages never arrive in the first document, so the reload cancels its requests for them.
  let isReloaded = false;
  await page.route("**/messages/en.txt", (route) => isReloaded && route.continue());
  await choose(page, { "Idioma dos menus": "en" });
  isReloaded = true;
  await visit(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a game that cannot be loaded says so, and can be tried again", async ({ page, open }) => {
  const { url } = await open();
  for (const [files, go] of [
    ["**/words/**", () => page.goto(`${url}#hangman`)],
    ["**/*.wasm", () => page.reload()],
  ]) {
    await page.route(files, (route) => route.abort());
    await go();
    await expect(status(page)).toContainText("Não foi possível carregar");
    await page.unroute(files);
    await press(page, "Tentar de novo");
    await expect(status(page)).toHaveText("Forca livre");
  }
});

test("a page whose first files do not come is not left blank", async ({ browser, open }) => {
  const { url } = await open();
  for (const [path, files] of [
    ["", "**/config.json"],
    ["room.html", "**/messages/*"],
    ["class.html", "**/main.js"],
  ]) {
    const page = await browser.newPage();
    const note = page.getByText("recarregue a página");
    await page.route(files, (route) => route.abort());
    await page.goto(url + path);
    await expect(note).toBeVisible();
    await expect(page.locator(".unstarted")).toHaveCSS("opacity", "1");
    await page.unroute(files);
    await page.reload();
    await expect(note).toHaveCount(0);
    await page.close();
  }
});
