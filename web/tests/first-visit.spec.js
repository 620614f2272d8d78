import { expect, guess, key, row, test, tiles } from "./fixtures.js";

for (const [site, options] of Object.entries({
  Portuguese: {},
  English: { args: ["--lang", "en"] },
  "own words": { words: "limão", lists: ["accepted", "own"] },
  "a language with no lists or catalogue": { words: "straße", args: ["--lang", "de"], lists: ["own"] },
  "own words in a language that has lists": {
    words: "añadir",
    args: ["--lang", "es"],
    lists: ["accepted", "own"],
  },
})) {
  test(`the HTML names all that the first screen fetches, and no more: ${site}`, async ({ page, open }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const { url } = await open(options);
    // The engine and the words come after the first screen, and no screen waits for a font.
    const fetched = requests.filter(
      (request) => request !== url && !/icon|manifest|engine_bg|words\/|woff2/.test(request),
    );
    const named = await page
      .locator("script, link[rel=stylesheet], link[rel=preload]")
      .evaluateAll((elements) => elements.map((element) => element.src ?? element.href));
    expect(new Set(fetched)).toEqual(new Set(named));
    const lists = requests.flatMap((request) => request.match(/(?<=words\/\w+\/)\w+/) ?? []);
    expect(lists.sort()).toEqual(options.lists ?? ["accepted", "answers"]);
  });
}

test("nothing that was preloaded is fetched again", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open();
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(requests).toEqual([...new Set(requests)]);
});

/** Opens the page with its engine held back. Returns a function that lets the engine come. */
async function openWithoutEngine(page, url) {
  await page.goto("about:blank");
  const held = new Promise((resolve) => page.route("**/engine_bg.wasm", resolve, { times: 1 }));
  await page.goto(url);
  await expect(tiles(page)).toHaveCount(30);
  return async () => (await held).continue();
}

test("the grid and the keyboard show before the engine, and the keys pressed on them are kept", async ({
  page,
  open,
}) => {
  const release = await openWithoutEngine(page, (await open()).url);
  await page.keyboard.type("casx");
  for (const name of ["Backspace", "A", "S"]) await key(page, name).click();
  expect(await row(page, 0)).toBe("CASAS");
  await page.keyboard.type("\nfa");
  await release();
  await expect.poll(() => row(page, 1)).toBe("FA...");
  expect(await row(page, 0)).toMatch(/^CASAS [GY-]{5}$/);
});

test("early keys spend no attempt of a game whose guesses were not in sight", async ({ page, open }) => {
  const { url } = await open();
  await guess(page, "casas");
  const release = await openWithoutEngine(page, url);
  await guess(page, "falou");
  await release();
  await expect.poll(() => row(page, 1)).toBe("FALOU");
});
