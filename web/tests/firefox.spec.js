import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { PLAYABLE, expect, row, test } from "./fixtures.js";
import { find, newFile, newFolder, run, serve } from "./programs.js";

// Playwright drives only its own build of Firefox.
test("a whole game in Firefox", async () => {
  test.slow();
  const executablePath = find("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const server = await serve("--words", newFile("limão"));
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
    const tiles = {
      locator: (selector) => ({ evaluateAll: (read, values) => page.$$eval(selector, read, values) }),
    };
    await page.setViewport({ width: 375, height: 667 });
    await page.goto(server.url);
    await page.waitForSelector(PLAYABLE);
    await page.keyboard.type("forca");
    await page.keyboard.press("Enter");
    for (const key of [..."LIMAO", "Enter"]) await page.click(`[data-key="${key}"]`);
    expect([await row(tiles, 0), await row(tiles, 1)]).toEqual(["FORÇA -Y--Y", "LIMÃO GGGGG"]);
    expect(await texts("[role=status]")).toEqual(["Parabéns, você acertou!"]);
    expect(await page.$eval("[data-tile]", (tile) => tile.offsetWidth)).toBeGreaterThan(40);

    await page.reload();
    await page.waitForSelector(PLAYABLE);
    await page.goto(`${server.url}#past`);
    await expect.poll(() => texts(".figures b")).toEqual([..."1111"]);
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});

test("the site as one file, in Firefox", async () => {
  test.slow();
  const path = join(newFolder(), "letrado.html");
  run(["site", path, "--single-file"]);
  const executablePath = find("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const click = (selector) => page.locator(selector).click();
    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    await page.goto(`${pathToFileURL(path).href}#lists/new`);
    await page.locator("textarea").fill("gato - mia");
    await click(".drop > .primary");
    await page.waitForSelector(".list-row");
    await page.reload();
    await click("[data-place=here]");
    await page.waitForFunction(() => !document.querySelector("[data-holding-taps]"));
    await click(".start .primary");
    await page.waitForSelector(PLAYABLE);
    await page.waitForFunction(() => !document.querySelector("[data-holding-taps]"));
    await click("#hint-button");
    await expect.poll(() => text("#status")).toContain("Só resta 1");
    await page.keyboard.type("gato");
    expect(await text("#status")).toBe("Parabéns, você acertou!");
  } finally {
    await browser.close();
  }
});
