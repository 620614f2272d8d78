// Takes the pictures of the manual and of the teachers' guide, and draws the app's icons and link preview.
// It needs tmux and ImageMagick.

import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/programs.js";
import { drawBrand } from "./brand.js";
import { shrink } from "./camera.js";
import { takeGuidePictures } from "./guide.js";
import { takeManualPictures } from "./manual.js";

const browser = await chromium.launch(launchOptions);
const server = await serve();
try {
  (await drawBrand(browser, server.url)).forEach(shrink);
  await takeManualPictures(browser);
  await takeGuidePictures(browser);
} finally {
  await server.stop();
  await browser.close();
}
