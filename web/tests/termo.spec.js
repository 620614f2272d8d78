import { MISSES, choose, expect, guess, key, press, row, status, test, visit } from "./fixtures.js";

test("the page opens on a game with the bundled words, which plays to its end offline", async ({
  page,
  context,
  open,
}) => {
  await open();
  await expect(page.locator("[data-tile]")).toHaveCount(30);
  await context.setOffline(true);
  await guess(page, ...MISSES);
  await expect(status(page)).toHaveText(/^Fim de jogo! A palavra era: \p{Lu}{5}$/u);
  await press(page, "Jogar novamente");
  expect(await row(page, 0)).toBe(".....");
});

test("accents are filled in, and a win says so", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "forca", "limao");
  expect(await row(page, 0)).toBe("FORÇA -Y--Y");
  expect(await row(page, 1)).toBe("LIMÃO GGGGG");
  await expect(status(page)).toHaveText("Parabéns, você acertou!");
});

test("repeated letters are marked rightly, and a key never gets worse", async ({ page, open }) => {
  await open({ words: "apple", args: ["--lang", "en"] });
  await guess(page, "aroma", "panda");
  expect([await row(page, 0), await row(page, 1)]).toEqual(["AROMA G----", "PANDA YY---"]);
  await expect(key(page, "A")).toHaveAttribute("data-mark", "correct");
  await expect(key(page, "P")).toHaveAttribute("data-mark", "present");
  await expect(key(page, "R")).toHaveAttribute("data-mark", "absent");
});

test("a refusal costs no attempt, and the any-word setting lifts it", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "zzz");
  await expect(status(page)).toHaveText("Palavra incompleta!");
  await guess(page, "zz");
  await expect(status(page)).toHaveText("Essa palavra não está na lista.");
  expect(await row(page, 0)).toBe("ZZZZZ");
  await choose(page, { "Qualquer palavra": true });
  await key(page, "Enter").click();
  expect(await row(page, 0)).toBe("ZZZZZ -----");
});

test("a row can be filled out of order, by tap and by arrows", async ({ page, open }) => {
  await open();
  await page.locator("[data-tile]").nth(3).click();
  await page.keyboard.type("ta");
  expect(await row(page, 0)).toBe("...TA");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("arcx");
  expect(await row(page, 0)).toBe("CARTA");
  await page.keyboard.press("Backspace");
  expect(await row(page, 0)).toBe("CART.");
});

test("a half-played game resumes in a new visit, and a finished one does not", async ({ page, open }) => {
  const { url } = await open({ words: "limão" });
  const comeBack = async () => {
    await page.goto("about:blank");
    await visit(page, url);
  };
  await guess(page, "carta");
  await comeBack();
  expect(await row(page, 0)).toBe("CARTA -Y---");
  await guess(page, "limao");
  await comeBack();
  expect(await row(page, 0)).toBe(".....");
});

for (const [reducedMotion, expected] of [
  ["no-preference", ["dance", "flip", "shake"]],
  ["reduce", []],
]) {
  test(`motion when the player prefers ${reducedMotion}`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion });
    await open({ words: "limão" });
    await page.evaluate(() => {
      window.seen = new Set();
      const look = () => document.getAnimations().forEach((a) => window.seen.add(a.animationName));
      addEventListener("keydown", look);
    });
    await guess(page, "lim", "ao");
    const seen = await page.evaluate(() => [...window.seen]);
    expect(seen.filter((name) => name && name !== "appear").sort()).toEqual(expected);
  });
}

test("the help says that accents are no clue, and its samples are not the game's tiles", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "Como jogar");
  await expect(page.getByRole("dialog")).toContainText("não são dica");
  await expect(page.locator("[data-tile]")).toHaveCount(30);
  await expect(page.locator("[data-mark]")).toHaveCount(0);
});
