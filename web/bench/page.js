// The page's weight. `cargo xtask bench page` runs this against the release build.

import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/programs.js";

const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(server.url);
  await page.locator("[data-key]").first().waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, s) => sum + s.responseHeadersSize + s.responseBodySize, 0);
  console.log(`first game: ${(bytes / 1000).toFixed(0)} KB in ${sizes.length} requests`);
} finally {
  await browser.close();
  await server.stop();
}
