import { launchOptions as whole } from "./support/browser.js";

// Chromium without its windows and menus opens a page in half the time.
const launchOptions = { ...whole, executablePath: process.env.CHROMIUM_SHELL || whole.executablePath };

export default {
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, reducedMotion: "reduce", serviceWorkers: "block" },
};
