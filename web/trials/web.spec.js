// The site and the single file, unpacked in DOWNLOADS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { expect, guess, press, status, test, visit } from "../tests/fixtures.js";
import { expectHomeworkToKnowItsSite } from "./homework.js";

test.use({ serviceWorkers: "allow" });

async function playAndTeach(page, url) {
  await visit(page, `${url}#termo/1`);
  await press(page, "Sugestão");
  await expect(status(page)).toContainText("poss");
  await guess(page, "alibi");
  await expect(status(page)).toContainText("acertou");
  await expectHomeworkToKnowItsSite(page);
  await page.goto(`${url}#guide`);
  const picture = page.locator(".guide img").first();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
}

test("the site works under a sub-path of a plain file server, and then offline", async ({ page }) => {
  const server = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], {
    cwd: process.env.DOWNLOADS,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [greeting] = await once(server.stdout, "data");
  const url = `${/http:\S+\//.exec(greeting)[0]}letrado/`;
  try {
    await playAndTeach(page, url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    server.kill();
  }
  await visit(page, `${url}index.html#dueto`);
  await expect(status(page)).toContainText("Dueto");
});

test("the single file works with no network", async ({ page, context }) => {
  await context.setOffline(true);
  await playAndTeach(page, pathToFileURL(`${process.env.DOWNLOADS}/letrado.html`).href);
});
