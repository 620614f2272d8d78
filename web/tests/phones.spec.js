import { SIZES, expect, expectToFit, key, row, setClock, test, tiles } from "./fixtures.js";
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
        .locator(".sheet-body > :not([hidden], textarea)")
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
