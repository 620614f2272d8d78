import {
  MISSES,
  SIZES,
  challengeLink,
  expect,
  expectToFit,
  guess,
  key,
  press,
  row,
  setClock,
  test,
  tiles,
  visit,
} from "./fixtures.js";
import { walk } from "./screens.js";

test.use({ timezoneId: "UTC" });

test("every screen fits every size, and no row of a dialog runs into the next", async ({ page, open }) => {
  test.slow();
  await setClock(page, "2026-12-25T12:00Z");
  await open();
  await walk(page, async (screen) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await test.step(`${screen} at ${width}x${height}`, () => expectToFit(page));
      const spills = await page
        .locator(".dialog-body > :not([hidden], textarea)")
        .evaluateAll((rows) =>
          rows
            .filter((row) => row.scrollHeight > row.offsetHeight + 3 || row.scrollWidth > row.offsetWidth + 3)
            .map((row) => row.textContent),
        );
      expect(spills, `${screen} at ${width}x${height}`).toEqual([]);
    }
    if (screen === "the result")
      await expect(page.locator(".meanings p").last()).toBeInViewport({ ratio: 0.95 });
  });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 550 } });

  test("two quick taps on Backspace delete twice, and do not zoom", async ({ page, open }) => {
    await open();
    for (const letter of "CART") await key(page, letter).tap();
    const { x, y } = await key(page, "Backspace").boundingBox();
    for (let i = 0; i < 2; i++) await page.touchscreen.tap(x + 15, y + 15);
    await expect.poll(() => row(page, 0)).toBe("CA...");
    await expect(key(page, "Backspace")).toHaveCSS("touch-action", "manipulation");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("four boards use the width, stay legible and leave Enter in reach", async ({ page, open }) => {
    await open({ path: "#quarteto" });
    for (const name of [..."CASAS", "Enter"]) await key(page, name).tap();
    expect(await row(page, 27)).toMatch(/^CASAS [GY-]{5}$/);
    await expectToFit(page);
    expect((await page.locator(".boards").boundingBox()).width).toBeGreaterThan(350);
    expect(
      await tiles(page)
        .first()
        .evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize)),
    ).toBeGreaterThan(13);
  });
});

const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test("Quarteto's tiles are square at every size, and it uses a wide window", async ({ page, open }) => {
  await open({ path: "#quarteto" });
  await guess(page, ...MISSES.slice(0, 3));
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const squashed = (await boxes(tiles(page))).filter((box) => Math.abs(box.width - box.height) > 1);
    expect(squashed, `${width}x${height}`).toEqual([]);
  }
  expect((await page.locator(".boards").boundingBox()).width).toBeGreaterThan(1000);
});

test.describe("on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("a seven-letter word stays on one line of its review", async ({ page, open }) => {
    await open({ words: "abacaxi" });
    await guess(page, "caminho", "abacaxi");
    await press(page, "Análise");
    const letters = page.locator(".turns .tiles").first().locator("span");
    await expect(letters).toHaveCount(7);
    const all = await boxes(letters);
    expect(new Set(all.map(({ top }) => top)).size).toBe(1);
    expect(all[0].width).toBeGreaterThan(28);
  });

  test("four meanings show whole", async ({ page, open }) => {
    await setClock(page, "2026-12-25T12:00Z");
    await open({ path: "#quarteto/daily" });
    await guess(page, "otima", "germe", "garra", "cacau");
    await expect(page.locator(".meanings p")).toHaveCount(4);
    for (const meaning of await page.locator(".meanings p").all())
      await expect(meaning).toBeInViewport({ ratio: 0.95 });
  });

  test("a challenge of 46 letters is legible", async ({ page, open }) => {
    await open();
    await visit(page, await challengeLink(page, "hangman", "pneumoultramicroscopicossilicovulcanoconiótico"));
    await expect(page.locator(".cell")).toHaveCount(46);
    await expectToFit(page);
    expect((await page.locator(".cell").first().boundingBox()).width).toBeGreaterThan(16);
  });
});
