import {
  MISSES,
  choose,
  expect,
  expectFigures,
  exportFile,
  follow,
  guess,
  importFile,
  openMyGames,
  press,
  row,
  setClock,
  showCategory,
  status,
  test,
  visit,
} from "./fixtures.js";
import { newFile } from "./programs.js";

test.use({ timezoneId: "UTC" });

test("statistics chart the attempts, for each mode and language apart", async ({ page, open }) => {
  await setClock(page, "2026-01-01T12:00Z");
  await open({ path: "#termo/daily" });
  await guess(page, "carta", "alibi");
  await openMyGames(page);
  const figures = page.locator(".figures p");
  await expect(figures).toHaveText(["1 jogo", "1 vitória", "1 sequência atual", "1 melhor sequência"]);
  await expect(page.locator(".bar")).toHaveText([..."0100000"]);
  for (const [name, other, own] of [
    ["mode", "dueto", "termo"],
    ["series", "free", "daily"],
    ["lang", "en", "pt"],
  ]) {
    await showCategory(page, { [name]: other });
    await expect(figures.first()).toHaveText("0 jogos");
    await showCategory(page, { [name]: own });
  }
  await press(page, "Voltar");
  await expect(page.getByRole("timer")).toHaveText("12:00:00");
});

test("a streak goes on after an import on another device, and nothing counts twice", async ({
  page,
  browser,
  open,
}) => {
  await setClock(page, "2026-01-01T12:00Z");
  await open({ path: "#termo/daily" });
  await guess(page, "alibi");
  await openMyGames(page);
  const download = await exportFile(page);

  const device = await browser.newPage();
  await setClock(device, "2026-01-02T12:00Z");
  await visit(device, new URL("#termo/daily", page.url()).href);
  await importFile(device, await download.path(), "importados: 1. Já estavam aqui: 0.");
  await guess(device, "leque");
  await importFile(device, await download.path(), "importados: 0. Já estavam aqui: 1.");
  await importFile(device, newFile("{"), "danificado. Nada mudou.");
  await importFile(device, newFile('{"version":99,"games":[]}'), "versão mais nova");
  await visit(device);
  await expectFigures(device, 2, 2, 2, 2);
  await device.close();
});

test("two tabs each finish a game, and both are kept once", async ({ page, context, open }) => {
  const { url } = await open({ words: "limão" });
  const other = await context.newPage();
  await visit(other, url);
  await guess(page, ...MISSES);
  await guess(other, "limao");
  await expectFigures(other, 2, 1, 1, 1);
  await visit(other);
  for (const tab of [page, other]) await expectFigures(tab, 2, 1, 1, 1);
});

test("statistics asked for before the engine has arrived are whole", async ({ page, open }) => {
  await open({ words: "limão" });
  await guess(page, "limao");
  await press(page, "Jogar novamente");
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.reload({ waitUntil: "commit" });
  await follow(page, "Jogos");
  await (await held).continue();
  await follow(page, "Meus jogos");
  await expect(page.locator(".figures b")).toHaveText([..."1111"]);
});

test("with storage blocked, the game plays and says so", async ({ page, open }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await open({ words: "limão" });
  await expect(status(page)).toContainText("nada será salvo");
  await guess(page, "carta", "limao");
  await expectFigures(page, 1, 1, 1, 1);
});

test("with storage full, the game plays and says so", async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await open({ words: "limão" });
  await guess(page, "carta");
  await expect(status(page)).toContainText("está cheio");
  await guess(page, "limao");
  await expect(page.locator(".banner")).toContainText("está cheio");
  await expectFigures(page, 1, 1, 1, 1);
});

test("damaged storage is reported, and left as it was", async ({ page, open }) => {
  const damaged = { "letrado.settings": "{", "letrado.game.termo-pt-free-own": '{"version":99}' };
  const history = (add) =>
    new Promise((resolve) => {
      indexedDB.open("letrado").onsuccess = ({ target }) => {
        const games = target.result.transaction("games", "readwrite").objectStore("games");
        if (add) games.put(true, add);
        const keys = games.getAllKeys();
        games.transaction.oncomplete = () => resolve(keys.result);
      };
    });
  await open({ words: "limão" });
  await expectFigures(page, 0, 0, 0, 0);
  await page.evaluate((items) => void Object.assign(localStorage, items), damaged);
  await page.evaluate(history, "nonsense");
  await visit(page);
  await expect(status(page)).toContainText("foi mantida como estava");
  await choose(page, { Aparência: "dark" });
  await guess(page, "carta");
  await visit(page);
  expect(await row(page, 0)).toBe("CARTA -Y---");
  await guess(page, "limao");
  await expectFigures(page, 1, 1, 1, 1);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(damaged);
  expect(await page.evaluate(history)).toEqual(["nonsense", expect.stringContaining("limão")]);
});

test("a game of a later release is said to be that, not damaged", async ({ page, open }) => {
  const record = { version: 1, setup: { mode: "sexteto", lang: "pt" }, secrets: [], moves: [], time: 0 };
  await open();
  await importFile(page, newFile(JSON.stringify({ version: 1, games: [record] })), "versão mais nova");
  await page.evaluate(
    (text) => localStorage.setItem("letrado.game.termo-pt-free", text),
    JSON.stringify(record),
  );
  await visit(page);
  await expect(status(page)).toContainText("versão mais nova");
});

test("the warning of full storage ends once everything is saved", async ({ page, open }) => {
  await open({ words: "limão" });
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await guess(page, "carta");
  await expect(page.locator(".banner")).toContainText("está cheio");
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await page.keyboard.type("l");
  await expect(page.locator(".banner")).toHaveCount(0);
});
