// Offline play, upgrades, and hosts of every kind.

import { appendFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { readFolder } from "../../scripts/lib/files.js";
import { writeRelease } from "../../scripts/lib/release.js";
import { launchOptions } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { link, Player } from "./support/player.js";
import { arrived, invitationOf, pair, startRelay } from "./support/relay.js";
import { releaseFolder, serve } from "./support/server.js";

// Only the whole browser can say whether the site can be installed.
test.use({ launchOptions, serviceWorkers: "allow" });

/** A release like the build, with other words and another later script. */
function nextRelease(folder) {
  const files = new Map(readFolder(releaseFolder()));
  files.set("messages/en.json", String(files.get("messages/en.json")).replace('"Undo"', '"Take back"'));
  files.set("later.js", `${files.get("later.js")}window.isNext = true;`);
  writeRelease(folder, [...files], [], true);
  return folder;
}

/** The tool whose name tells the releases apart. It is hidden while there is nothing to undo. */
const undo = ({ page }) => page.locator('#tools [data-action="undo"]');

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function visit(page, site, fragment) {
  const player = new Player(page, site.url);
  await player.open(fragment);
  await installed(page);
  return player;
}

/** Asks for an update, and gives the state in which the new worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((done) => setTimeout(done, 20));
    return installing.state;
  });

test("after one visit everything works with the server gone, the computer too", async ({ page }) => {
  const site = await serve();
  const player = await visit(page, site, "");
  site.close();
  await player.open(`?from=app${link({ level: 7 })}`);
  await player.press("d2");
  expect((await player.settled()).moves).toMatch(/^d2\.[a-h]3$/);
  expect(page.workers()).toHaveLength(1);
  await player.press("menu", "help", "cancel", "savedGames");
  await expect(page.locator(".games li")).toHaveCount(1);
});

test("a new release comes as one set, interrupts nothing, and leaves other sites alone", async ({ page }, info) => {
  const site = await serve();
  const player = await visit(page, site, link({ moves: "d2" }));
  const others = ["another site", "igisoro:/games/igisoro/beta/:1"];
  await page.evaluate(async (others) => {
    await Promise.all(others.map((name) => caches.open(name)));
    localStorage.setItem("another site", "its data");
    window.sameVisit = true;
  }, others);
  const [old] = await page.evaluate(() => caches.keys());

  site.folder = nextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("activated");
  const tab = await player.anotherTab();
  await tab.open();
  await expect(undo(tab)).toHaveText("Take back");
  await tab.page.waitForTimeout(2000);
  await player.press("e3", "menu", "help", "cancel");
  // The host no longer has the old release, so this comes from the old cache.
  await player.press("hint");
  await expect(player.note).toContainText("Ask again for the pit.");
  expect(await page.evaluate(() => [window.sameVisit, window.isNext])).toEqual([true, undefined]);

  site.close();
  expect((await player.reload()).moves).toBe("d2.e3");
  await player.press("menu", "help", "cancel");
  expect(await page.evaluate(() => window.isNext)).toBe(true);
  await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(old);
  expect(await page.evaluate(() => caches.keys())).toEqual([...others, expect.any(String)]);
  expect(await page.evaluate(() => localStorage.getItem("another site"))).toBe("its data");
});

test("a release that is only half uploaded is not taken", async ({ page }, info) => {
  const site = await serve();
  const player = await visit(page, site, link({ moves: "d2" }));
  site.folder = nextRelease(info.outputPath("next"));
  truncateSync(`${releaseFolder(site.folder)}/later.js`, 100);
  expect(await update(page)).toBe("redundant");
  await player.reload();
  await expect(undo(player)).toHaveText("Undo");
  site.close();
});

test("an install that fails is tried again in the same visit", async ({ page }, info) => {
  const site = await serve();
  site.folder = nextRelease(info.outputPath("next"));
  const engine = `${releaseFolder(site.folder)}/worker.wasm`;
  const whole = readFileSync(engine);
  truncateSync(engine, 100);
  const player = new Player(page, site.url);
  await player.open("");
  await expect.poll(() => site.sent.some(({ name }) => name.endsWith("worker.wasm"))).toBe(true);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean))).toBe(false);

  writeFileSync(engine, whole);
  await installed(page);
  site.close();
  expect((await player.reload()).state).toBe("move");
});

test.describe("live play", () => {
  let relay;
  let site;
  test.beforeEach(async () => {
    relay = await startRelay();
    site = await serve();
    site.relays = [relay.url];
  });
  test.afterEach(async () => {
    site.close();
    await relay.kill();
  });

  test("a restored backup's live game opens after a reload with the server gone, and goes on", async ({ page }) => {
    const player = await visit(page, site, "");
    const oldDevice = await player.anotherDevice();
    const friend = await pair(oldDevice);
    await oldDevice.press("savedGames");
    await oldDevice.page.getByRole("button", { name: "Back up" }).click();
    const backup = await oldDevice.download(() => oldDevice.press("download"));
    await oldDevice.page.goto("about:blank");
    await player.drop(backup.text);
    await expect(player.notice).toContainText(/restored/i);

    site.close();
    await player.reload();
    await player.press("savedGames");
    await page.locator(".game", { hasText: "Your friend" }).click();
    await expect(player.html).toHaveAttribute("data-live", "connected");
    await player.play("d2");
    await arrived([friend], "d2");
  });

  test("a returning visitor can accept an invitation after a new release", async ({ page }, info) => {
    const player = await visit(page, site, "");
    await page.goto("about:blank");
    site.folder = nextRelease(info.outputPath("next"));
    const host = await player.anotherDevice();
    await host.open("#live=new");

    await page.goto(await invitationOf(host));
    await player.press("start");
    await expect(undo(player), "it is still the old release").toHaveText("Undo");
    await host.play("d2");
    await arrived([player], "d2");
  });

  test("a host's edit of relays.json counts at once, and is kept for when the server is gone", async ({ page }) => {
    site.relays = [];
    const player = await visit(page, site, "");
    site.relays = [relay.url];
    await player.open("#live=new");
    await expect(player.html).toHaveAttribute("data-live", "waiting");
    const first = await invitationOf(player);

    site.close();
    await player.open("#live=new");
    await expect(player.html).toHaveAttribute("data-live", "waiting");
    expect(await invitationOf(player)).not.toBe(first);
  });
});

test("it runs at the root of a host that serves wasm as plain text", async ({ page }) => {
  const site = await serve({ prefix: "/", types: { ".wasm": "text/plain" } });
  const player = await visit(page, site, link({ level: 2 }));
  await player.press("d2");
  expect((await player.settled()).moves).toMatch(/^d2\./);
  site.close();
});

test("the browser finds nothing in the way of installing it", async ({ playwright, site, launchOptions }, info) => {
  // A private window installs nothing.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const page = await context.newPage();
  await visit(page, site, "");
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test.describe("the security policy", () => {
  test.use({ allowErrors: true });
  test("stops inline scripts and styles", async ({ player, page }) => {
    await player.open();
    const stopped = await page.evaluate(async () => {
      const seen = [];
      document.addEventListener("securitypolicyviolation", (event) => seen.push(event.effectiveDirective));
      for (const tag of ["script", "style"]) document.head.appendChild(document.createElement(tag)).textContent = "{}";
      while (!seen.includes("style-src-elem")) await new Promise(requestAnimationFrame);
      return seen;
    });
    expect(stopped).toContain("script-src-elem");
  });
});

test("a cache that the browser has dropped is filled again", async ({ page }) => {
  const site = await serve();
  const player = await visit(page, site, "");
  const stored = () => page.evaluate(async () => Boolean(await caches.match("index.html")));
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.reload();
  await expect.poll(stored).toBe(true);
  site.close();
  expect((await player.reload()).state).toBe("move");
});

test("a picture that the host has compressed anew leaves offline play on", async ({ page }, info) => {
  const site = await serve();
  site.folder = nextRelease(info.outputPath("next"));
  appendFileSync(`${releaseFolder(site.folder)}/icons/192.png`, "other bytes");
  const player = await visit(page, site, "");
  site.close();
  expect((await player.reload()).state).toBe("move");
});
