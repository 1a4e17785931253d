// Playwright only runs these tests. It drives its own patched browsers and no others, so WebDriver does the driving.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.check.ts",
  outputDir: "../../test-results/engines",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  // The browsers share one speaker.
  workers: 1,
  reporter: "list",
  // The main suite has Chromium's games and saves.
  projects: [{ name: "webkit" }, { name: "firefox" }, { name: "chromium", grepInvert: /@rules/ }],
});
