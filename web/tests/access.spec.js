import { choose, expect, expectAccessible, guess, key, row, setClock, status, test } from "./fixtures.js";
import { walk } from "./screens.js";

test.use({ timezoneId: "UTC" });

for (const [theme, contrast] of [
  ["light", false],
  ["dark", false],
  ["light", true],
  ["dark", true],
]) {
  test(`axe finds nothing on any screen: ${theme}${contrast ? ", high contrast" : ""}`, async ({
    page,
    open,
  }) => {
    test.slow();
    await setClock(page, "2026-12-25T12:00Z");
    await open();
    await choose(page, { Aparência: theme, "Alto contraste": contrast });
    await walk(page, (screen) => expectAccessible(page, screen));
  });
}

test("each guess is announced with its letters and marks", async ({ page, open }) => {
  const { url } = await open({ words: "limão" });
  const spoken = page.locator("#spoken[aria-live]");
  await guess(page, "lombo");
  const sentence =
    "Tentativa 1: L no lugar certo, O fora da palavra, M no lugar certo, B fora da palavra, O no lugar certo";
  await expect(spoken).toHaveText(`${sentence}.`);
  await expect(page.getByRole("img").first()).toHaveAccessibleName(sentence);
  await page.goto(`${url}#hangman`);
  await expect(status(page)).toHaveText("Forca livre");
  await page.keyboard.type("z");
  await expect(spoken).toHaveText("Z fora da palavra. 6 vidas");
  await page.keyboard.type("a");
  await expect(spoken).toContainText("Palavra: vazio, vazio, vazio, Ã, vazio");
});

test("in high contrast the three marks differ by shape, on tiles and on keys", async ({ page, open }) => {
  await open({ words: "limão" });
  await choose(page, { "Alto contraste": true });
  await guess(page, "lousa");
  for (const piece of ["[data-tile]", "[data-key]"]) {
    const shapes = await page
      .locator(`${piece}[data-mark]`)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).borderRadius));
    expect(new Set(shapes).size).toBe(3);
  }
});

test("a keyboard alone picks a game, plays it and starts the next", async ({ page, open }) => {
  const reach = async (control, step = "Tab") => {
    await control.waitFor();
    for (let i = 0; i < 40 && !(await control.evaluate((element) => element.matches(":focus"))); i++) {
      await page.keyboard.press(step);
    }
    await expect(control).toBeFocused();
    await expect(control).not.toHaveCSS("outline-style", "none");
    await page.keyboard.press("Enter");
  };
  await open({ words: "limão" });
  await reach(page.locator("#games-button"), "Shift+Tab");
  await reach(page.getByRole("link", { name: "Forca" }));
  await expect(status(page)).toContainText("Forca do dia");
  await reach(page.getByRole("link", { name: "Livre" }));
  await expect(status(page)).toHaveText("Forca livre");
  await reach(key(page, "I"));
  await page.keyboard.type("lmao");
  await page.keyboard.press("Tab");
  await reach(page.getByRole("button", { name: "Jogar novamente" }));
  await expect(page.locator("#result")).toBeHidden();
  await expect(page.locator("#typing")).toBeFocused();
});

test("a dialog takes the focus, keeps it from the game, and gives it back", async ({ page, open }) => {
  await open();
  const inDialog = () => page.evaluate(() => Boolean(document.activeElement.closest("dialog")));
  const behind = () => page.evaluate(() => Boolean(document.activeElement.closest("header, main")));
  for (const name of ["help", "options", "settings"]) {
    const opener = page.locator(`#${name}-button`);
    await opener.press("Enter");
    await expect.poll(inDialog).toBe(true);
    await page.keyboard.type("x");
    for (let i = 0; i < 3; i++) {
      await page.keyboard.press("Shift+Tab");
      expect(await behind()).toBe(false);
    }
    await page.getByRole("button", { name: "Fechar" }).press("Escape");
    await expect(opener).toBeFocused();
  }
  expect(await row(page, 0)).toBe(".....");

  // Another language redraws both the dialog and the button that opened it.
  await page.keyboard.press("Enter");
  await page.getByLabel("Idioma dos menus").press("Home");
  await expect(page.getByLabel("Language of the menus")).toBeFocused();
  await page.mouse.click(180, 4);
  await expect(page.getByRole("button", { name: "Settings" })).toBeFocused();
});
