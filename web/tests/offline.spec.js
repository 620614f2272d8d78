import { build } from "esbuild";
import { join } from "node:path";
import { choose, expect, follow, guess, openMyGames, press, row, status, test, visit } from "./fixtures.js";
import { fillForm, pasteList, start } from "./lists.js";
import { serveFolder } from "./hosts.js";
import { newFile, newFolder, run, serve } from "./programs.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releases = (page) => page.evaluate(() => caches.keys());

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
    for (const way of ["Aprender", "Ensinar"]) {
      await follow(page, "Jogos");
      await expect(page.getByRole("main")).toContainText("Quarteto");
      await follow(page, way);
      await expect(page.getByRole("main")).toContainText("Minhas listas");
      await expect(page.getByRole("link", { name: "sala" })).toHaveCount(0);
    }
    const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.display]).toEqual([[], url, "kStandalone"]);
  } finally {
    server.stop();
  }

  await visit(page, `${url}index.html?from=chat#termo/1`);
  await guess(page, "alibi");
  await expect(page.locator(".meanings")).toContainText("ÁLIBI: ");
  await visit(page, `${url}#hangman`);
  await choose(page, { Palavras: "full" });
  await visit(page);
  await expect(status(page)).toHaveText("Forca livre");
  await openMyGames(page);
  await page.goto(`${url}#learn`);
  await page.getByRole("button", { name: "Ferramentas" }).click();
  await expect(page.locator("#cue img")).toBeVisible();
  expect(strays).toEqual([]);
});

/** The cached files that are of a language, as `messages/pt.txt`, `words/pt` and `words/pt/accepted-6.txt`. */
const cachedLanguages = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    const names = (await cache.keys()).map(
      ({ url }) => /messages\/.*|words\/\w+(\/accepted-.*)?/.exec(url)?.[0],
    );
    return [...new Set(names)].filter(Boolean).sort().join(" ");
  });

test("only the languages in use are cached, and a later release keeps those", async ({ page }) => {
  const folder = newFolder();
  run(["site", folder]);
  const host = await serveFolder(folder);
  const inUse =
    "messages/en-pages.txt messages/en.txt messages/pt-pages.txt messages/pt.txt words/en words/en/accepted-6.txt words/pt";
  try {
    await visit(page, host.url);
    await cached(page);
    expect(await cachedLanguages(page)).toBe("messages/pt-pages.txt messages/pt.txt words/pt");
    await choose(page, { "Idioma das palavras": "en", "Letras por palavra": "6", "Idioma dos menus": "en" });
    await expect.poll(() => cachedLanguages(page)).toBe(inUse);

    const [old] = await releases(page);
    run(["site", folder, "--lang", "en"]);
    await visit(page);
    await expect.poll(() => releases(page).catch(() => [old]), { timeout: 40_000 }).not.toContain(old);
    await expect.poll(() => cachedLanguages(page).catch(() => "")).toBe(inUse);
  } finally {
    host.stop();
  }
  await visit(page);
  await guess(page, "jumped");
  expect(await row(page, 0, 6)).toMatch(/^JUMPED [-GY]{6}$/);
  await page.locator("#settings-button").click();
  await expect(page.getByRole("dialog")).toContainText("Ready to play offline.");
  await page.getByLabel("Language of the menus").selectOption("es");
  await expect(page.getByRole("dialog")).toContainText("The menus in Español need the network");
  await expect(page.getByLabel("Language of the menus")).toHaveValue("en");
  await visit(page);
  await expect(status(page)).toHaveText("Termo, free play");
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

/** A static site on a host whose answers a test can change. */
async function hostSite() {
  const folder = newFolder();
  run(["site", folder]);
  return serveFolder(folder);
}

const page200 = (body) => ({ status: 200, headers: { "content-type": "text/html" }, body });
const OTHER_APP = page200("<title>Other</title><h1>Other app</h1>");
const registrations = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

for (const link of ["l/9abc", "r/9abc", "f/9abc", "c/9abc"]) {
  test(`a later release's link, #${link}, brings that release in, and another tab's game goes on`, async ({
    page,
    context,
  }) => {
    const folder = newFolder();
    run(["site", folder]);
    const host = await serveFolder(folder);
    try {
      await visit(page, `${host.url}#termo/1/pt`);
      await cached(page);
      const [old] = await releases(page);
      await guess(page, "carta");
      run(["site", folder, "--lang", "en"]);
      await (await context.newPage()).goto(`${host.url}#${link}`);
      await expect.poll(() => releases(page).catch(() => [old]), { timeout: 40_000 }).not.toContain(old);
      await expect(page.getByRole("link", { name: "Games" })).toBeVisible();
      await expect.poll(() => row(page, 0).catch(() => "")).toMatch(/^CARTA/);
    } finally {
      host.stop();
    }
  });
}

test("release 0.1.1's offline copy gives way to a link that it cannot read", async ({ page }) => {
  const host = await hostSite();
  // This stands in for that release, whose page never asks for a later one at such a link.
  const worker = `oninstall = (event) => event.waitUntil(
    caches.open("letrado ${host.url} old").then((cache) => cache.put("messages/pt.json", new Response("{}"))))`;
  const home = `<script>navigator.serviceWorker.register("offline.js");
    navigator.serviceWorker.oncontrollerchange = () => location.reload()</script>`;
  const script = { status: 200, headers: { "content-type": "text/javascript" }, body: worker };
  host.answer = (path) => ({ "/": page200(home), "/offline.js": script })[path];
  try {
    const link = run(["words", "link", newFile("gato;mia\nsapo;pula"), "--site", host.url]).trim();
    await page.goto(host.url);
    await page.evaluate(async () => Boolean(await navigator.serviceWorker.ready));
    await page.goto("about:blank");
    await page.goto(link);
    host.answer = () => undefined;
    await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
    await expect(page.locator(".invitation")).toBeVisible({ timeout: 40_000 });
  } finally {
    host.stop();
  }
});

test("caching that fails is tried again, and its state is told", async ({ page }) => {
  // The module alone, on a page that starts nothing else.
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "../src/storage/offline.ts")],
    bundle: true,
    format: "esm",
    write: false,
  });
  const host = await hostSite();
  const extras = {
    "/blank.html": page200("<title>Blank</title>"),
    "/bundle/updates.js": {
      status: 200,
      headers: { "content-type": "text/javascript" },
      body: outputFiles[0].text,
    },
    "/words/pt/full.txt": { status: 503 },
  };
  host.answer = (path) => extras[path];
  try {
    await page.goto(`${host.url}blank.html`);
    await page.evaluate(async () => {
      const { goOffline, offlineState } = await import("./bundle/updates.js");
      globalThis.states = [];
      offlineState.subscribe((state) => state && globalThis.states.push(state));
      goOffline();
    });
    const states = () => page.evaluate(() => globalThis.states.join(" "));
    await expect.poll(states).toContain("unavailable");
    delete extras["/words/pt/full.txt"];
    await expect.poll(states, { timeout: 60_000 }).toMatch(/^(preparing unavailable )+preparing ready$/);
  } finally {
    host.stop();
  }
  await visit(page, `${host.url}#hangman`);
  await expect(status(page)).toHaveText("Forca livre");
});

for (const [kind, answer] of Object.entries({
  "with its own files": (path) => (path === "/" ? OTHER_APP : { status: 404 }),
  "that answers every path": () => OTHER_APP,
  "that starts at a login page": (path) =>
    ({ "/": { status: 302, headers: { location: "/login" } }, "/login": OTHER_APP })[path] ?? { status: 404 },
})) {
  test(`the worker makes way for a later app ${kind}`, async ({ browser }) => {
    // The page that is being replaced may get the other app's files, so script errors are no fault here.
    const context = await browser.newContext();
    const page = await context.newPage();
    const host = await hostSite();
    try {
      await visit(page, host.url);
      await cached(page);
      await page.evaluate(() => caches.open("the other app's"));
      host.answer = answer;
      const tab = await context.newPage();
      await tab.goto(`${host.url}#termo`, { waitUntil: "commit" });
      await expect(tab.getByRole("heading")).toHaveText("Other app");
      expect([await registrations(tab), await releases(tab)]).toEqual([0, ["the other app's"]]);
    } finally {
      host.stop();
      await context.close();
    }
  });
}

test("the worker stays while its server errs, or a portal answers for it", async ({ page, context }) => {
  const host = await hostSite();
  const portal = { status: 302, headers: { location: "/portal" } };
  try {
    await visit(page, host.url);
    await cached(page);
    // Notes the work that the worker starts, so that each case waits for its verdict.
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      const { prototype } = globalThis.ExtendableEvent;
      const { waitUntil } = prototype;
      globalThis.work = [];
      prototype.waitUntil = function (promise) {
        globalThis.work.push(promise);
        waitUntil.call(this, promise);
      };
    });
    for (const answer of [
      ...[401, 403, 404, 429, 500, 502, 511].map((status) => () => ({ ...OTHER_APP, status })),
      (path) => (path === "/portal" ? OTHER_APP : portal),
      (path) => (path === "/config.json" ? { status: 404 } : undefined),
    ]) {
      host.answer = answer;
      await visit(page);
      const finished = await worker.evaluate(() => Promise.all(globalThis.work.splice(0)));
      expect(finished.length).toBeGreaterThan(0);
      expect([await registrations(page), (await releases(page)).length]).toEqual([1, 1]);
    }
  } finally {
    host.stop();
  }
});

test("after one visit to the first game, a list is made, played with the coach, practised, shown and printed offline", async ({
  page,
  context,
  open,
}) => {
  await open();
  await page.locator("#settings-button").click();
  await expect(page.getByRole("dialog")).toContainText("Pronto para jogar sem internet.", {
    timeout: 60_000,
  });
  await context.setOffline(true);
  await page.reload();
  const list = await pasteList(page);
  await start(page, "here");
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("2 palavras");

  for (const [place, activity, sign] of [
    ["here", "practice", ".flash-card"],
    ["projector", "hangman", ".teams"],
    ["paper", "wordsearch", ".puzzle svg"],
  ]) {
    await page.goto(list);
    await fillForm(page, place, { activity });
    await page.locator(".start > .primary").click();
    await expect(page.locator(sign).first()).toBeVisible();
  }
});
