// All that release 0.1.0 left in a browser still works. Its own files are in tests/released.
// Only what a player sees is checked, so the page is free to store things differently.

import {
  chosen,
  expect,
  expectFigures,
  importFile,
  openMyGames,
  press,
  setClock,
  status,
  test,
  visit,
} from "./fixtures.js";
import { WON, expectAllFigures, load, marks, path, read, restore, serveRooms } from "./released.js";
import { create, tryLetters } from "./rooms.js";

test.use({ timezoneId: "UTC" });

const GAMES = read("browser/games.json");
const OWN_WORDS = read("browser/own-words.json");
const SETTINGS = read("browser/settings.json");
const ROOMS = read("browser/rooms.json");

for (const [name, released, args] of [
  ["the bundled words", GAMES, []],
  ["the host's words", OWN_WORDS, ["--words", path("words/fruit.csv")]],
]) {
  test(`with ${name}, the figures are the same and every game in hand resumes`, async ({ page, open }) => {
    const { url } = await open({ args });
    await restore(page, url, released);
    await visit(page, url);
    await expectAllFigures(page, released.figures);
    for (const game of released.inHand) {
      await load(page, url + game.address);
      await expect.poll(() => marks(page), game.address).toBe(game.marks);
      await page.keyboard.type(game.winsWith);
      await expect(status(page), game.address).toContainText(WON);
    }
  });
}

test("a streak grows with the daily in hand, and a hint taken in a game in hand counts", async ({
  page,
  open,
}) => {
  const { url } = await open();
  await restore(page, url, GAMES);
  const win = async (address, stored) => {
    await load(page, url + address);
    await page.keyboard.type(GAMES.inHand.find((game) => game.address === stored).winsWith);
    await expect(status(page)).toContainText(WON);
  };
  await win("#termo/daily", "#termo/4");
  await expectFigures(page, 4, 4, 4, 4);
  await win("#termo", "#termo");
  await openMyGames(page);
  await expect(page.getByRole("main")).toContainText(/Jogos com \p{L}+: 1\./u);
});

test("a finished puzzle stays finished", async ({ page, open }) => {
  const { url } = await open();
  await restore(page, url, GAMES);
  await visit(page, `${url}#termo/2`);
  await expect(status(page)).toContainText(WON);
  expect(await marks(page)).toBe("C- A- R- T- A- LG EG QG UG EG");
});

test("the export gives the same figures, and counts once", async ({ page, open }) => {
  await setClock(page, GAMES.time);
  const { url } = await open();
  const importExport = async (message) => {
    await importFile(page, path("browser/export.json"), message);
    await expectAllFigures(page, GAMES.figures);
  };
  await importExport("importados: 12.");
  await restore(page, url, GAMES);
  await visit(page, url);
  await importExport("importados: 0.");
});

test("the settings are the same, and the page opens on the last game chosen", async ({ page, open }) => {
  const { url } = await open();
  await restore(page, url, SETTINGS);
  await visit(page, url);
  await expect.poll(() => marks(page)).toBe(SETTINGS.inHand[0].marks);
  for (const [address, button, switches, choices] of [
    ["#termo", "#settings-button", ["High contrast"], { words: "en", interface: "en", theme: "dark" }],
    ["#termo", "#options-button", ["Hard mode", "Evil mode", "Any word"], {}],
    ["#hangman", "#options-button", ["Evil mode"], { size: "6", lives: "5", list: "full" }],
  ]) {
    await load(page, url + address);
    await page.locator(button).click();
    for (const name of switches) await expect(page.getByRole("switch", { name })).toBeChecked();
    for (const [name, value] of Object.entries(choices)) await expect(chosen(page, name)).toHaveValue(value);
  }
});

test("challenge links play their word and show their clue", async ({ page, open }) => {
  const { url } = await open();
  for (const { address, mode, word, clue } of read("challenges.json")) {
    await load(page, url + address);
    if (clue) await expect(page.getByText(clue)).toBeVisible();
    const letters = [...word.toUpperCase().normalize("NFD").replace(/\P{L}/gu, "")];
    const keys = mode === "hangman" ? new Set(letters) : [...letters, "Enter"];
    for (const name of keys) await page.locator(`[data-key="${name}"]`).click();
    await expect(status(page), word).toContainText(WON);
  }
});

test("a pupil keeps her seat, and a teacher her room and her list", async ({ page }) => {
  const { url, stop } = await serveRooms("rooms.sqlite");
  try {
    await restore(page, url, ROOMS);
    await visit(page, `${url}r/${ROOMS.code}`);
    await expect.poll(() => marks(page)).toBe("AG X-");
    await tryLetters(page, ROOMS.winsWith);
    await expect(page.locator("#result")).toContainText("Bia: 8 pontos");

    await page.goto(`${url}class.html`);
    await page.getByRole("link", { name: ROOMS.code }).click();
    await page.getByRole("link", { name: "Relatório" }).click();
    await expect(page.locator(".pupil-results")).toContainText(/Bia Acertou 2 de \d · 8 pontos/);

    await page.goto(`${url}#lists`);
    await expect(page.locator(".lists b")).toHaveText(["Semana 3"]);

    await page.locator(".lists a").click();
    expect(await create(page)).not.toBe(ROOMS.code);
    await press(page, "Mais…");
    await expect(page.getByRole("dialog")).toContainText("PÃO DE LÓ");
  } finally {
    await stop();
  }
});
