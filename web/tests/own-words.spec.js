import { expect, expectToFit, guess, key, row, status, test } from "./fixtures.js";

test("a meaning is fetched only once the game is over", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open({ words: "limão" });
  await guess(page, "carta");
  expect(requests.filter((url) => url.endsWith(".tsv"))).toEqual([]);
  await guess(page, "limao");
  await expect(page.locator("#result")).toContainText("LIMÃO: fruta");
});

test("a file's clue comes before the bundled meaning, and stays text", async ({ page, open }) => {
  await open({ words: "Palavra;Dica\nlimão;<img src=x onerror=alert(1)>" });
  await guess(page, "limao");
  await expect(page.locator("#result")).toContainText("LIMÃO: <img src=x onerror=alert(1)>");
});

for (const [lang, word, keys, shown] of [
  ["es", "añádir", "AÑADIR", "AÑÁDIR"],
  ["de", "Fußgängerweg", "FUẞGÄNGERWEG", "FUẞGÄNGERWEG"],
  ["ru", "ёжй", "ЕЖЙ", "ЁЖЙ"],
  ["el", "καφές", "ΚΑΦΕΣ", "ΚΑΦΈΣ"],
]) {
  test(`the on-screen keyboard types ${word} on a small phone`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 520 });
    await open({ words: word, args: ["--lang", lang] });
    await expectToFit(page);
    for (const name of [...[...keys].reverse(), "Enter", ...keys, "Enter"]) await key(page, name).click();
    expect(await row(page, 1, keys.length)).toBe(`${shown} ${"G".repeat(keys.length)}`);
    await expect(status(page)).toHaveText(/Well done|Muy bien/);
  });
}
