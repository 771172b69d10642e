// A tournament: how long a round takes to pair, and how many events its phones send.

import { Organiser } from "../e2e/support/club.js";
import { Player, picker } from "../e2e/support/player.js";
import { playTurn, sentBy, startRelay } from "../e2e/support/relay.js";

const ROUNDS = 6;

/** From the press to the frame that shows the round, in milliseconds. */
function timePress(page, action) {
  return page.evaluate(async (action) => {
    const { dataset } = document.documentElement;
    const [began, before] = [performance.now(), dataset.round];
    document.querySelector(`[data-action="${action}"]`).click();
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (dataset.round === before);
    return Math.round(performance.now() - began);
  }, action);
}

async function measurePairing(browser, site, count, format, rounds) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const desk = await Organiser.at(new Player(page, site.url));
  const names = Array.from({ length: count }, (_, index) => `Player ${index}`);
  await page
    .locator('[name="players"]')
    .evaluate((area, value) => Object.assign(area, { value }).name, names.join("\n"));
  await page.locator(`[name="format"][value="${format}"]`).check();

  const times = [await timePress(page, "start")];
  let entering = 0;
  while (times.length < rounds) {
    entering = await page.evaluate(() => {
      const tables = document.querySelectorAll("[data-table]");
      const began = performance.now();
      for (const [index, table] of tables.entries()) table.querySelectorAll("[data-score]")[index % 3].click();
      return Math.round((performance.now() - began) / tables.length);
    });
    times.push(await timePress(page, "next"));
  }
  console.log(`${format} of ${count}: rounds paired in ${times.join(", ")} ms; a result takes ${entering} ms`);
  await desk.page.close();
}

async function measureEvents(browser, site) {
  const relay = await startRelay();
  site.relays = [relay.url];
  const newPage = () => browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  const pages = [await newPage(), await newPage(), await newPage()];
  const sent = pages.map(sentBy);
  const desk = await Organiser.at(new Player(pages[0], site.url));
  await desk.begin([], "swiss", "phones");
  const address = await pages[0].locator("[data-invite]").getAttribute("data-invite");

  const phones = pages.slice(1);
  for (const [index, page] of phones.entries()) {
    await page.goto(address);
    await page.locator("[name=name]").fill(`Player ${index}`);
    await page.keyboard.press("Enter");
    await desk.press("admit");
  }
  await desk.press("start");

  const players = [];
  for (const page of phones) {
    await page.locator('[data-action="play"]').click();
    await page.frameLocator("iframe").locator('html[data-live="connected"]').waitFor();
    players.push(new Player(page.frames()[1], site.url));
  }
  const pick = picker(1);
  let turns = 0;
  for (const game of [1, 2]) {
    for (turns++; (await playTurn(players, pick)).result === "*"; ) turns++;
    if (game === 2) break;
    for (const player of players) await player.button("again").click();
    for (const { page } of players) await page.waitForSelector('html[data-moves=""]');
  }
  await pages[0].locator('[data-table] [aria-pressed="true"], [data-table] .chosen').waitFor();
  await phones[0].locator("#games > header p:not(:empty)").waitFor();

  const [organiser, ...others] = sent.map((messages) => messages.filter(([type]) => type === "EVENT").length);
  console.log(
    `a table of ${turns} turns: its phones sent ${others.join(" and ")} events, and the organiser ${organiser}`,
  );
  await Promise.all([relay.kill(), ...pages.map((page) => page.close())]);
  site.relays = [];
}

export async function measureClub(browser, site) {
  await measurePairing(browser, site, 200, "swiss", ROUNDS);
  await measurePairing(browser, site, 200, "all", 3);
  await measurePairing(browser, site, 500, "swiss", 2);
  await measureEvents(browser, site);
}
