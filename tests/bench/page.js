// What the page costs a phone: bytes before the first move, and time on the main thread during play.

import { SCREENS } from "../e2e/support/browser.js";
import { countDrawing, link, Player, POSITIONS, picker } from "../e2e/support/player.js";

const SLOWDOWN = 4;

export async function measureDownload(browser, site) {
  const page = await browser.newPage();
  site.sent.length = 0;
  await new Player(page, site.url).open("");
  await page.close();
  const kilobytes = (files) => (files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000).toFixed(1);
  const wasm = site.sent.filter(({ name }) => name.endsWith(".wasm"));
  console.log(
    `\nbefore the first move: ${kilobytes(site.sent)} KB gzipped in ${site.sent.length} files, ${kilobytes(wasm)} KB of it wasm`,
  );
}

/** The connection of a phone with poor coverage. */
const SLOW = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

export async function measureSlowStart(browser, site) {
  console.log(`\nat 400 kbit/s with a 400 ms round trip, CPU slowed ${SLOWDOWN} times`);
  for (const locale of ["en", "en", "fr", "rw"]) {
    const page = await browser.newPage({ ...SCREENS.upright, locale });
    const device = await page.context().newCDPSession(page);
    await device.send("Network.enable");
    await device.send("Network.emulateNetworkConditions", SLOW);
    await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.addInitScript(() => {
      const check = () => {
        if (document.documentElement?.dataset.state === "move") window.ready ??= performance.now();
      };
      new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    });
    await page.goto(site.url, { waitUntil: "commit" });
    await page.waitForTimeout(8000);
    const times = () => [performance.getEntriesByName("first-contentful-paint")[0].startTime, window.ready];
    const [shown, ready] = (await page.evaluate(times)).map((millis) => (millis / 1000).toFixed(2));
    console.log(`  ${locale}: something shows after ${shown} s, and the first move can be made after ${ready} s`);
    await page.close();
  }
}

export async function measureReview(browser, site) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const [player, pick] = [new Player(page, site.url), picker(1)];
  const turns = async () => (await player.hooks()).moves.split(".");
  do {
    await player.open();
    await player.playOut(pick);
  } while ((await turns()).length < 40);
  await player.open(link({ moves: (await turns()).slice(0, 40).join(".") }));
  await player.press("menu", "review");
  const start = performance.now();
  await page.getByText("After turn 40: South’s chance").waitFor();
  console.log(`\nreviewing 40 turns: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  await page.close();
}

export async function measureSmoothness(browser, site) {
  console.log(`\nmain-thread tasks during play, CPU slowed ${SLOWDOWN} times`);
  for (const [name, screen] of Object.entries(SCREENS)) {
    const page = await browser.newPage(screen);
    const drawn = await countDrawing(page);
    const player = new Player(page, site.url, screen.hasTouch);
    await player.open();
    // The first look injects Playwright's own script, which is no task of the page's.
    await player.offered();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

    console.log(`  ${name}`);
    await traced(browser, player, wholeGame);
    await traced(browser, player, longestTurn);
    await traced(browser, player, againstComputer);
    await traced(browser, player, dialogs);
    await traced(browser, player, rotation);

    const atRest = await drawn();
    await page.waitForTimeout(3000);
    console.log(`    drawing calls in 3 idle seconds: ${(await drawn()) - atRest}`);
    await page.close();
  }
}

async function traced(browser, player, activity) {
  await browser.startTracing(player.page, { categories: ["toplevel", "blink.user_timing"] });
  await player.page.evaluate(() => performance.mark("play"));
  const what = await activity(player);
  const tasks = mainThreadTasks(JSON.parse(await browser.stopTracing()).traceEvents);
  const over = tasks.filter((millis) => millis > 50).length;
  console.log(`    ${what}: longest ${tasks[0].toFixed(0)} ms, ${over} of ${tasks.length} over 50 ms`);
}

/** A seeded game whose first turns are watched and the rest hurried, then undo and redo. */
async function wholeGame(player) {
  const pick = picker(2);
  for (let step = 0; (await player.settled()).state !== "over"; step++) {
    await player.press(pick(await player.offered()));
    if (step < 12) continue;
    await player.page.waitForTimeout(150);
    await player.press("d2");
  }
  await player.press("undo", "redo");
  return `a game of ${(await player.hooks()).moves.split(".").length} turns`;
}

async function longestTurn(player) {
  await player.page.goto(player.url + link({ position: POSITIONS.endless }));
  await player.page.waitForSelector('html[data-state="move"]');
  const start = performance.now();
  await player.press("f1");
  await player.settled();
  return `a 1000-lap turn, shown in ${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function againstComputer(player) {
  await player.page.goto(player.url + link({ level: 8, moves: "d2.e3.a2.h3" }));
  await player.page.waitForSelector('html[data-moves="d2.e3.a2.h3"]');
  await player.press("c2");
  while ((await player.settled()).state === "choice") await player.press((await player.offered())[0]);
  return "a turn and level 8's reply";
}

async function dialogs(player) {
  for (const name of ["menu", "turn", "new", "cancel", "help", "cancel"]) {
    await player.press(name);
    await player.page.waitForTimeout(800);
  }
  return "each dialog";
}

async function rotation({ page }) {
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: height, height: width });
  await page.waitForTimeout(800);
  return "turning the screen";
}

/** Their lengths in milliseconds, longest first. The mark tells which thread is the page's. */
function mainThreadTasks(events) {
  const { pid, tid } = events.find(({ name }) => name === "play");
  const tasks = events.filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith("RunTask"));
  return tasks.map(({ dur = 0 }) => dur / 1000).sort((a, b) => b - a);
}
