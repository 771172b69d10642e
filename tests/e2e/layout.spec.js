// At each size, all that a player needs is in view and nothing covers the board.

import { SCREENS } from "./support/browser.js";
import { expect, FULL, test } from "./support/fixtures.js";
import { link, POSITIONS } from "./support/player.js";
import { tour } from "./support/tour.js";

/** What is off the screen, too small to touch, or in another's way. */
function faults() {
  const shown =
    "[data-pit], #answers button, #tools button, #status, #note, #alert, .player, #situation, #score, #waiting, .top button, #notices p";
  const boxes = [...document.querySelectorAll(shown)]
    .map((element) => ({
      element,
      name: element.dataset.pit ?? element.textContent,
      ...element.getBoundingClientRect().toJSON(),
    }))
    .filter(({ width, height, element }) => width && height && element.closest("#panel")?.offsetWidth !== 1);
  const found = [];
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) found.push("the page scrolls");
  for (const box of boxes) {
    if (box.left < 0 || box.top < 0 || box.right > clientWidth || box.bottom > clientHeight)
      found.push(`${box.name} is cut`);
    if (box.element.dataset.pit && Math.min(box.width, box.height) < Math.min(40, clientWidth / 8.3))
      found.push(`${box.name} is small`);
    for (const other of boxes.filter((other) => other !== box)) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (across > 1 && down > 1) found.push(`${box.name} covers ${other.name}`);
    }
  }
  return found;
}

const SIZES = {
  ...SCREENS,
  "a small phone under its browser's bars": { ...SCREENS.upright, viewport: { width: 360, height: 560 } },
  "the narrowest phone": { ...SCREENS.upright, viewport: { width: 320, height: 568 } },
  "a large screen": { viewport: { width: 1920, height: 1080 } },
  tablet: { viewport: { width: 768, height: 1024 } },
  laptop: { viewport: { width: 1366, height: 625 } },
};

for (const [name, screen] of Object.entries(SIZES)) {
  test.describe(name, () => {
    test.use(screen);
    test("everything fits in every state, and the board keeps its place", async ({ player, page }) => {
      await player.open("");
      expect(await page.evaluate(faults)).toEqual([]);
      const board = await page.locator("#board").boundingBox();
      for (const [position, presses] of [
        [POSITIONS.capture, ["d2"]],
        [POSITIONS.capture, ["f2"]],
        [POSITIONS.capture, ["f2", "a1"]],
        [POSITIONS.reversal, ["b2"]],
        [POSITIONS.lastTurn, ["f2", "x"]],
        [POSITIONS.lastTurn, ["f2", "x", "a1"]],
        [POSITIONS.endless, ["f1"]],
      ]) {
        await page.goto(player.url + link({ position, state: presses }));
        await expect.poll(() => player.rows()).toBe(position.split(" ")[0]);
        await expect(player.status).toHaveText("South to move");
        await player.press(...presses);
        expect(await page.evaluate(faults), presses.join()).toEqual([]);
        expect(await page.locator("#board").boundingBox(), presses.join()).toEqual(board);
      }
    });
  });
}

for (const [width, height, fontSize] of [
  [320, 568, "100%"],
  [360, 560, "150%"],
]) {
  test.describe(`at ${width}×${height}, with text at ${fontSize}`, () => {
    test.use({ ...SCREENS.upright, viewport: { width, height }, deviceScaleFactor: 1 });
    test("on every screen the board lies flat in one place, and no control falls off", async ({ player, page }) => {
      test.skip(!FULL, "a tour is slow");
      await page.addInitScript((fontSize) => {
        addEventListener("DOMContentLoaded", () => Object.assign(document.documentElement.style, { fontSize }));
      }, fontSize);
      const [boards, found] = [new Set(), []];
      await tour(player, async (name) => {
        boards.add(
          JSON.stringify(await page.locator('[data-pit="d2"]').evaluate((it) => it.parentNode.getBoundingClientRect())),
        );
        const fallen = (await page.evaluate(faults)).filter((fault) => /scrolls|is cut/.test(fault));
        found.push(...fallen.map((fault) => `${name}: ${fault}`));
      });
      expect([boards.size, found]).toEqual([1, []]);
      const [a1, h1] = [await player.centre("a1"), await player.centre("h1")];
      expect([h1.y - a1.y, Math.round((h1.x - a1.x) / 7)]).toEqual([0, Math.round(width / 8.14)]);
    });
  });
}

test("the board can be turned upright, as a setting", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open();
  await player.press("settings");
  await page.getByLabel("Turn the board upright").check();
  await player.reload();
  expect((await player.centre("a1")).x).toBe((await player.centre("h1")).x);
  expect(await page.evaluate(faults)).toEqual([]);
});

test("turning the phone in mid-choice keeps the choice", async ({ player, page }) => {
  await page.setViewportSize(SCREENS.upright.viewport);
  await player.open(link({ position: POSITIONS.capture }));
  await player.press("f2");
  await page.setViewportSize(SCREENS.sideways.viewport);
  await expect.poll(() => page.evaluate(faults)).toEqual([]);
  await player.press("x");
  await expect(player.html).toHaveAttribute("data-moves", "f2x");
});

test("a series' result with long names is whole above the reminder to back up", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const names = { south: "Jean-Baptiste Nsengiyumva", north: "Marie-Claire Uwamahoro Keza" };
  await player.open(link({ position: POSITIONS.lastTurn, series: "0-0", ...names }));
  await player.play("f2x");
  await expect(player.notice).toContainText("Back up");
  await expect(player.note).toContainText("score");
  expect(await player.note.evaluate((note) => note.scrollHeight - note.clientHeight)).toBeLessThan(2);
  await expect(player.button("again")).toBeInViewport({ ratio: 1 });
});
