import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.test.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.DM_CHROMIUM ?? "/usr/bin/chromium" },
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
  },
});
