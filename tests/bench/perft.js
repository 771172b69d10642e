// `perft 8` natively and in the browser, in alternating rounds so that both meet the same noise.

import { execFileSync } from "node:child_process";
import { ROOT } from "../e2e/support/server.js";

const ROUNDS = 9;
const COUNT = 23_949_351;

export async function measurePerft(browser, site, against) {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.waitForSelector('html[data-state="move"]');
  const inPage = (depth) => page.evaluate(async (depth) => (await import("./igisoro.js")).perft(depth), depth);
  // The browser optimises a function only after it has run for a while.
  await inPage(7);

  const program = (path) => () => Number(execFileSync(path, ["perft", "8"]));
  const runners = { native: program(`${ROOT}target/release/igisoro`), wasm: () => inPage(8) };
  if (against) runners.other = program(against);
  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(runners)) {
      const start = performance.now();
      if ((await run()) !== COUNT) throw new Error(`${name} miscounted`);
      times[name].push(performance.now() - start);
    }
  }
  await page.close();

  const median = (name) => times[name].sort((a, b) => a - b)[(ROUNDS - 1) / 2];
  console.log(`\nperft 8, median of ${ROUNDS}`);
  for (const name of Object.keys(times)) {
    console.log(
      `  ${name}: ${median(name).toFixed(0)} ms, ${((100 * median("native")) / median(name)).toFixed(0)}% of native speed`,
    );
  }
}
