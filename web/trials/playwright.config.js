// The trials of the downloads, which `cargo xtask dist` runs.

import config from "../playwright.config.js";

export default { ...config, testDir: ".", outputDir: "../test-results" };
