// Perft and search, natively and in the browser, in alternating rounds so that both meet the same noise.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ROOT, releaseFolder, serve } from "../e2e/support/server.js";

const ROUNDS = 9;
export const NATIVE = `${ROOT}target/release/igisoro`;
const [SEARCHES, DEPTH] = [20, 16];

/** A page that has loaded the JavaScript package. */
export async function openPackage(browser) {
  const packaged = Object.assign(await serve(), { folder: `${ROOT}pkg` });
  const page = await browser.newPage();
  await page.goto(`${packaged.url}package.json`);
  await page.evaluate(async () => void (await (await import("./igisoro.js")).default()));
  packaged.close();
  return page;
}

export async function measureSpeed(browser, site, against) {
  const page = await openPackage(browser);
  const perftOf = (path) => () => Number(execFileSync(path, ["perft", "8"]));
  await race("perft 8", {
    native: perftOf(NATIVE),
    package: () => page.evaluate(async () => (await import("./igisoro.js")).perft(8)),
    ...(against && { other: perftOf(against) }),
  });

  const lines = readFileSync(`${ROOT}src/bin/igisoro/cli/data/igisoro.txt`, "utf8").split("\n");
  const positions = lines.filter((line) => !line.startsWith("#")).slice(0, SEARCHES);
  const sum = (counts) => counts.reduce((total, count) => total + Number(count), 0);
  const inPage = async ([positions, depth]) => {
    const { Game } = await import("./igisoro.js");
    return positions.map((position) => new Game("igisoro", position).best({ depth, seed: 1 }).nodes);
  };
  const options = { input: positions.join("\n"), encoding: "utf8" };
  const searchOf = (path) => () =>
    sum(execFileSync(path, ["best", "--depth", DEPTH, "--seed", 1], options).match(/\d+$/gm));
  await race(`${SEARCHES} searches to depth ${DEPTH}`, {
    native: searchOf(NATIVE),
    ...(against && { other: searchOf(against) }),
    package: async () => sum(await page.evaluate(inPage, [positions, DEPTH])),
  });

  // The site's engine is built for size and has no public API, so it is timed on a worker's job.
  const sitePage = await browser.newPage();
  await sitePage.goto(`${site.url}manifest.json`);
  const jobs = await page.evaluate(async (positions) => {
    const { Game } = await import("./igisoro.js");
    return positions.map((position) => `igisoro|${position}|judge|${new Game("igisoro", position).legalMoves()[0]}`);
  }, positions);
  await sitePage.evaluate(async (folder) => {
    window.module = await WebAssembly.compileStreaming(fetch(`${folder}/worker.wasm`));
    window.worker = new Worker(`${folder}/worker.js`, { type: "module" });
    await new Promise((started) => window.worker.addEventListener("message", started, { once: true }));
  }, basename(releaseFolder()));
  const solve = async (jobs) => {
    let scores = 0;
    for (const job of jobs) {
      window.worker.postMessage({ module: window.module, task: { job } });
      const { data } = await new Promise((resolve) =>
        window.worker.addEventListener("message", resolve, { once: true }),
      );
      scores += Number(data.split(" ")[0]);
    }
    return scores;
  };
  await race(`${SEARCHES} moves judged as in a review`, { site: () => sitePage.evaluate(solve, jobs) });
  await Promise.all([page.close(), sitePage.close()]);
}

/** Every runner must give the same count. Round 0 is not timed, since a browser optimises only code that has run. */
async function race(title, runners) {
  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  let count;
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, run] of Object.entries(runners)) {
      const start = performance.now();
      const found = await run();
      if (round > 0) times[name].push(performance.now() - start);
      count ??= found;
      if (found !== count) throw new Error(`${name} counted ${found}, not ${count}`);
    }
  }
  const median = (name) => times[name].sort((a, b) => a - b)[(ROUNDS - 1) / 2];
  console.log(`\n${title}: all count ${count}, median of ${ROUNDS}`);
  const [first] = Object.keys(times);
  for (const name of Object.keys(times)) {
    const share = (100 * median(first)) / median(name);
    console.log(`  ${name}: ${median(name).toFixed(0)} ms, ${share.toFixed(0)}% of ${first} speed`);
  }
}
