// Prints the figures in docs/performance.md. Run it through scripts/bench.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/browser.js";
import { serve } from "../e2e/support/server.js";
import { measureDownload, measureResponse, measureReview, measureSlowStart } from "./page.js";
import { measureSpeed } from "./speed.js";

const { values } = parseArgs({ options: { against: { type: "string" } } });
const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}`);
try {
  await measureSpeed(browser, site, values.against);
  await measureDownload(browser, site);
  await measureSlowStart(browser, site);
  await measureReview(browser, site);
  await measureResponse(browser, site);
} finally {
  await browser.close();
  site.close();
}
