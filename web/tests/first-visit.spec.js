import { expect, test } from "./fixtures.js";

for (const [site, options] of Object.entries({
  Portuguese: {},
  English: { args: ["--lang", "en"] },
  "own words": { words: "limão" },
  "a language with no lists or catalogue": { words: "straße", args: ["--lang", "de"] },
  "own words in a language that has lists": { words: "añadir", args: ["--lang", "es"] },
})) {
  test(`the HTML names all that the first game fetches, and no more: ${site}`, async ({ page, open }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const { url } = await open(options);
    const fetched = requests.filter((request) => request !== url && !/icon|manifest/.test(request));
    const named = await page
      .locator("script, link[rel=stylesheet], link[rel=preload]")
      .evaluateAll((elements) => elements.map((element) => element.src ?? element.href));
    expect(new Set(fetched)).toEqual(new Set(named));
  });
}

test("nothing that was preloaded is fetched again", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open();
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(requests).toEqual([...new Set(requests)]);
});
