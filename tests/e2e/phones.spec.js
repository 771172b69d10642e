// The Back button, and a tablet between two players.

import { expect, test } from "./support/fixtures.js";
import { link } from "./support/player.js";

test("Back closes what is open, the topmost first, and then leaves", async ({ player, page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  await player.open(link({ moves: "d2" }));
  await player.showMoves();
  await page.locator("#side").waitFor();
  await player.press("e3", "menu");
  await page.getByRole("dialog").waitFor();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator("#side")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.locator("#side")).toHaveCount(0);
  await expect(player.html).toHaveAttribute("data-moves", "d2.e3");
  await expect(page).toHaveURL(/moves=d2.e3/);

  await player.press("menu", "cancel");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });
  test("face to face, the words turn to the mover and the board stays put", async ({ player, page }) => {
    await player.open();
    await player.press("settings");
    await page.getByLabel("Face to face").check();
    await player.press("cancel");
    const board = await page.locator("#board").boundingBox();
    expect((await player.status.boundingBox()).y).toBeGreaterThan(board.y);
    await player.press("d2");
    expect((await player.status.boundingBox()).y).toBeLessThan(board.y);
    await expect(page.locator("#panel")).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
    expect(await page.locator("#board").boundingBox()).toEqual(board);
  });
});

test("a canvas that the browser had no memory for is asked for again, and old ones are freed", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...values) {
      if (window.refused) return canvases.add(this) && getContext.apply(this, values);
      window.refused = true;
      return null;
    };
  });
  const inUse = () => page.evaluate(() => [...canvases].filter(({ width }) => width > 0).length);
  await player.open();
  await expect.poll(inUse).toBeGreaterThan(1);
  const [first, before] = [await player.picture(), await inUse()];
  await player.press("d2");
  expect(await player.picture()).not.toBe(first);
  await page.setViewportSize({ width: 700, height: 700 });
  await expect.poll(() => page.evaluate(() => canvases.size)).toBeGreaterThan(2 * before);
  expect(await inUse()).toBe(before);
});

test("moves add no rows to the browser's history", async ({ player, page }) => {
  await player.open(link({ moves: "d2" }));
  const addresses = new Set();
  page.on("framenavigated", (frame) => addresses.add(frame.url()));
  for (const move of ["e3", "a2", "h3"]) await player.play(move);
  expect((await player.reload()).moves).toBe("d2.e3.a2.h3");
  expect(addresses.size).toBeLessThanOrEqual(2);
});
