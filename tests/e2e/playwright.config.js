import { launchOptions } from "./support/browser.js";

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
