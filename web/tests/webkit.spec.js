import { PLAYABLE, expect, row, test } from "./fixtures.js";
import { serveFolder } from "./hosts.js";
import { newFile, newFolder, run, serve } from "./programs.js";
import { withWebKit } from "./webkit.js";

test.skip(process.platform !== "linux", "WebKitGTK runs on Linux");

const ENTER = "\uE007";

/** The little of a page that these tests need. Looking for an element waits for it. */
function pageOf(send) {
  const element = async (value) => Object.values(await send("element", { using: "css selector", value }))[0];
  const all = (selector, read, values = null) => {
    const script = `return (${read})([...document.querySelectorAll(arguments[0])], arguments[1])`;
    return send("execute/sync", { script, args: [selector, values] });
  };
  const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    element,
    all,
    locator: (selector) => ({ evaluateAll: (read, values) => all(selector, read, values) }),
    texts: (selector) => all(selector, (found) => found.map((one) => one.textContent)),
    click: async (selector) => send(`element/${await element(selector)}/click`),
    type: (text) =>
      send("actions", { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(press) }] }),
  };
}

test("a whole game in WebKit", async () => {
  test.slow();
  const server = await serve("--words", newFile("limão\n"));
  const play = async (send) => {
    const page = pageOf(send);
    await send("url", { url: server.url });
    await page.element(PLAYABLE);
    await page.type(`forca${ENTER}`);
    await page.click("#hint-button");
    await expect.poll(async () => String(await page.texts("#status")), { timeout: 60_000 }).toContain("poss");
    for (const key of [..."LIMAO", "Enter"]) await page.click(`[data-key="${key}"]`);
    expect([await row(page, 0), await row(page, 1)]).toEqual(["FORÇA -Y--Y", "LIMÃO GGGGG"]);
    expect(await page.texts("#status")).toEqual(["Parabéns, você acertou!"]);

    const look = ([tile]) => {
      const { backgroundColor, webkitUserSelect } = getComputedStyle(tile);
      return [backgroundColor, webkitUserSelect, tile.offsetWidth > 30];
    };
    await expect
      .poll(() => page.all("[data-tile][data-mark=correct]", look))
      .toEqual(["rgb(35, 122, 75)", "none", true]);

    await send("refresh");
    await page.element(PLAYABLE);
    await send("url", { url: `${server.url}#past` });
    await expect.poll(() => page.texts(".figures b")).toEqual([..."1111"]);
  };
  await withWebKit(play).finally(server.stop);
});

// WebKit is strict about which requests a preload may answer.
test("WebKit fetches nothing twice for the first game", async () => {
  const folder = newFolder();
  run(["site", folder]);
  const host = await serveFolder(folder);
  host.answer = (path) => (path === "/offline.js" ? { status: 404 } : undefined);
  await withWebKit(async (send) => {
    await send("url", { url: host.url });
    await pageOf(send).element(PLAYABLE);
  }).finally(host.stop);
  const needed = host.paths.filter((path) => /\.(json|txt|wasm)$/.test(path));
  expect(needed).toContain("/engine/engine_bg.wasm");
  expect(needed).toEqual([...new Set(needed)]);
});
