import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { choose, expect, guess, press, row, status, test, visit } from "./fixtures.js";
import { newFile, newFolder, run, serve } from "./programs.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releases = (page) => page.evaluate(() => caches.keys());

/** A file server that knows nothing of the app, nor even the type of WebAssembly. */
async function serveFolder(folder) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const server = createServer(async ({ url }, response) => {
    const path = join(folder, new URL(url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html"));
    const content = await readFile(path).catch(() => undefined);
    response.writeHead(content ? 200 : 404, {
      "content-type": types[extname(path)] ?? "application/octet-stream",
    });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

test("the static site works under a sub-path, and wholly offline after one visit", async ({
  page,
  context,
}) => {
  const folder = newFolder();
  run(["site", join(folder, "school/games")]);
  const server = await serveFolder(folder);
  const url = `${server.url}school/games/`;
  const strays = [];
  context.on(
    "response",
    (response) => (response.ok() && response.url().startsWith(url)) || strays.push(response.url()),
  );
  try {
    await visit(page, url);
    await cached(page);
    await press(page, "Jogos");
    await expect(page.getByRole("dialog")).toContainText("Quarteto");
    await expect(page.getByRole("link", { name: "sala" })).toHaveCount(0);
    const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.display]).toEqual([[], url, "kStandalone"]);
  } finally {
    server.stop();
  }

  await visit(page, `${url}index.html?from=chat#termo/1`);
  await guess(page, "alibi");
  await expect(page.locator(".meanings")).toContainText("ÁLIBI: ");
  await choose(page, { "Idioma das palavras": "en", Palavras: "full", "Idioma dos menus": "en" });
  await visit(page, `${url}#hangman`);
  await expect(status(page)).toHaveText("Hangman, free play");
  await press(page, "Games");
  await press(page, "Past days");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Past days");
  expect(strays).toEqual([]);
});

test("another list replaces the cached release whole, but never in the middle of a game", async ({
  page,
  context,
}) => {
  let server = await serve("--words", newFile("limão"));
  try {
    await visit(page, `${server.url}#termo`);
    await cached(page);
    const [old] = await releases(page);
    await guess(page, "carta");
    await server.stop();
    server = await serve("--port", new URL(server.url).port, "--words", newFile("abacaxi"));

    await visit(page);
    const waiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(waiting, { timeout: 40_000 }).toBe(true);
    // Nor may a tab that has no game under way bring it in.
    const other = await context.newPage();
    await visit(other, `${server.url}#hangman`);
    await expect(other.locator(".cell")).toHaveCount(5);
    await other.evaluate(async () => (await navigator.serviceWorker.ready).waiting.postMessage(""));
    await guess(page, "limao");
    expect([await row(page, 0), await row(page, 1)]).toEqual(["CARTA -Y---", "LIMÃO GGGGG"]);
    expect(await waiting()).toBe(true);
    await other.close();

    await press(page, "Jogar novamente");
    await expect(page.locator("[data-tile]")).toHaveCount(6 * 7, { timeout: 20_000 });
    await guess(page, "abacaxi");
    await expect(status(page)).toHaveText("Parabéns, você acertou!");
    expect((await releases(page)).map((name) => name === old)).toEqual([false]);
  } finally {
    await server.stop();
  }
});
