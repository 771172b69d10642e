// Prints the figures in docs/performance.md. Run it through scripts/bench.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/browser.js";
import { serve } from "../e2e/support/server.js";
import { measureClub } from "./club.js";
import { measureImport } from "./import.js";
import { measureLive } from "./live.js";
import { measureDownload, measureResponse, measureReview, measureSlowStart } from "./page.js";
import { measureSolver } from "./solver.js";
import { measureSpeed } from "./speed.js";

const { values, positionals } = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });
const PARTS = {
  speed: measureSpeed,
  solver: measureSolver,
  download: measureDownload,
  start: measureSlowStart,
  review: measureReview,
  response: measureResponse,
  import: measureImport,
  live: measureLive,
  club: measureClub,
};
const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}`);
try {
  for (const name of positionals.length ? positionals : Object.keys(PARTS))
    await PARTS[name](browser, site, values.against);
} finally {
  await browser.close();
  site.close();
}
