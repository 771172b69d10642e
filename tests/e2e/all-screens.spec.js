// Tours of every screen. A tour is slow, so the first makes every check that it can, and the others need --full.

import axe from "axe-core";
import { SCREENS } from "./support/browser.js";
import { expect, FULL, test } from "./support/fixtures.js";
import { noteKeys, strayKeys } from "./support/keys.js";
import { unreachable } from "./support/reach.js";
import { tour } from "./support/tour.js";

const PHONE = { ...SCREENS.upright, deviceScaleFactor: 1 };
const SHORT_SCREENS = [
  { height: 640, turned: true },
  { height: 560, turned: false },
];

/** Kinyarwanda and French have the longest words. */
const TOURS = [
  ["rw", PHONE, [clippedWords, axeFaults, unreachableWhenShort]],
  ["fr", PHONE, [clippedWords, unreachableWhenShort]],
  ["pt", PHONE, [clippedWords, unreachableControls]],
  ["en", PHONE, [clippedWords, unreachableControls, axeFaults]],
  ["en", { ...SCREENS.desk, colorScheme: "dark" }, [axeFaults]],
];

for (const [index, [code, screen, checks]] of TOURS.entries()) {
  test.describe(`${code} at ${screen.viewport.width} pixels`, () => {
    test.use({ ...screen, locale: code });
    test("no screen has a fault, and the catalogue has just the keys that are used", async ({ player, page, site }) => {
      test.skip(index > 0 && !FULL, "a tour is slow");
      test.slow();
      site.sent.length = 0;
      await noteKeys(page);

      const [found, keys] = [[], []];
      await tour(player, async (name) => {
        for (const check of checks) found.push(...(await check(player)).map((fault) => `${name}: ${fault}`));
        // Only the chosen level is described.
        if (name === "ladder") {
          for (const level of await page.locator("[name=level]").all()) await level.check();
        }
        keys.push(...(await page.evaluate(() => [...window.lookedUp])));
      });
      expect({ found, ...strayKeys(keys) }).toEqual({ found: [], missing: [], unused: [] });

      await expect(player.html).toHaveAttribute("lang", code);
      const fetched = site.sent.flatMap(({ name }) => /messages\/(\w+)/.exec(name)?.[1] ?? []);
      expect(new Set(fetched)).toEqual(new Set([code]));
    });
  });
}

async function axeFaults({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

function clippedWords({ page }) {
  return page.evaluate(clipped);
}

function unreachableControls({ page }) {
  return page.evaluate(unreachable);
}

/** Tries what is shown on each short screen in turn, which is quicker than a tour of each. */
async function unreachableWhenShort({ page, prefix }) {
  const found = [];
  for (const { height, turned } of SHORT_SCREENS) {
    await page.setViewportSize({ width: 360, height });
    await page.evaluate(turnBoard, { key: `${prefix}settings`, turned });
    found.push(...(await page.evaluate(unreachable)).map((fault) => `at ${height}, ${fault}`));
  }
  await page.setViewportSize(PHONE.viewport);
  return found;
}

/** Does what "Turn the board upright" does, without leaving the screen. */
async function turnBoard({ key, turned }) {
  localStorage.setItem(key, JSON.stringify({ version: 1, ...JSON.parse(localStorage.getItem(key)), turned }));
  document.getElementById("game").classList.toggle("turned", turned);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

/** The words that overflow their box or the screen, or that were never filled in. */
function clipped() {
  const found = document.documentElement.scrollWidth > 360 ? ["the page scrolls sideways"] : [];
  for (const element of document.querySelectorAll("body *:not(svg, svg *, option, select, input, textarea)")) {
    const { width, left, right } = element.getBoundingClientRect();
    if (width <= 1 || !element.textContent.trim() || getComputedStyle(element).clipPath !== "none") continue;
    const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const unfilled = !element.children.length && /undefined|[{}]/.test(element.textContent);
    if (spills || unfilled || left < 0 || right > 360.5) found.push(element.textContent.trim().slice(0, 40));
  }
  return found;
}
