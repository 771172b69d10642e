// The review of a game.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS, skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("a review explains the blunder, exports it, and lets the player try again", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.danger, moves: "a1.c3x", level: 3 }));
  await player.press("review");
  await expect(page.locator("#side")).toContainText("Turning point: turn 1");
  await expect(player.html).toHaveAttribute("data-moves", "");
  await page.locator(".graph").click();
  await expect(player.html).toHaveAttribute("data-moves", "a1");
  const { text } = await player.download(() => page.getByRole("button", { name: "Export" }).click());
  expect(text.replaceAll("\n", " ")).toMatch(
    /1\. a1 \{Blunder\. (You had a forced win\. )?This lets Cousin win at once with c3x\. e. was better/,
  );

  await page.getByRole("button", { name: "Blunder" }).click();
  await expect(player.note).toContainText(/Hint: e[12]/);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#side")).toHaveCount(0);
  await player.play("e1");
  expect(await player.storedMoves()).toContain("a1 c3x");
});

test("a review of an imported record can be stopped and taken up", async ({ player, page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worker.js", (route) => held.then(() => route.continue()));
  await player.open();
  await player.paste("1. d2 e3 2. a2 h3 *");
  await expect(player.html).toHaveAttribute("data-moves", "d2.e3.a2.h3");
  await player.press("menu", "review");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#side")).toContainText("paused");
  release();
  await page.getByRole("button", { name: "Go on" }).click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /After turn 4: South’s chance is \d+%/);
});

test("a review outlasts a reload", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.danger, moves: "a1.c3x", level: 3 }));
  await player.press("review");
  await expect(page.locator("#side")).toContainText("Turning point");
  await player.reload();
  await expect(page.locator("#side")).toContainText("Turning point");
});
