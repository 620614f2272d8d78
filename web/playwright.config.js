import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/programs.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Long enough for a busy machine. Speed is judged in the benchmark.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    actionTimeout: 30_000,
    locale: "pt-BR",
    viewport: { width: 375, height: 667 },
    // Caching the whole site and animating tiles slow a test down, so only their own tests turn them on.
    serviceWorkers: "block",
    reducedMotion: "reduce",
  },
});
