// Set-up and analysis.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS, skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("a position is set up, analysed, shared and played", async ({ player, page }) => {
  await player.open();
  await player.press("learn", "setUp");
  await expect(page.locator("#side")).toContainText("How many seeds in a4?");
  await page.keyboard.press("3");
  await player.reload();
  await expect(player.note).toHaveText("That is 3 seeds too many: the most is 64.");
  await player.press("clear");
  await page.getByLabel("Or type").fill(POSITIONS.danger.split(" ")[0]);
  await page.keyboard.press("Enter");
  await expect(player.status).toHaveText("Seeds: 25 · South to move");
  expect(new URLSearchParams((await player.shared("sharePosition")).slice(1)).get("position")).toBe(POSITIONS.danger);

  await player.press("analysis");
  await expect(page.locator(".lines li")).toHaveCount(3);
  await expect(page.locator(".lines li").last()).toContainText("a1 North wins in 1 turn c3x");
  await page.locator(".lines button").last().click();
  await expect(player.html).toHaveAttribute("data-moves", "a1");
  await player.press("undo", "playHere");
  await page.getByRole("radio", { name: "Computer" }).check();
  await player.unfold();
  await page.getByLabel("Coach").check();
  await player.press("start");
  await expect(player.note).toContainText("Learner threatens column e.");
  await player.play("a1");
  await expect(player.note).toHaveText("This lets Learner win at once with c3x.");
  await player.press("takeBack");
  expect(await player.rows()).toBe(POSITIONS.danger.split(" ")[0]);
});

test("an unfinished game by link offers no help from the engine", async ({ player, page }) => {
  await player.open(link({ moves: "d2", seat: "n", game: "abc" }));
  await expect(player.button("hint")).toBeDisabled();
  await player.press("menu");
  await expect(player.button("help")).toBeVisible();
  await expect(page.getByRole("button", { name: /Review|Analysis|Set up/ })).toHaveCount(0);
});

test("a position that is being set up outlasts analysis, closing and a reload", async ({ player, page }) => {
  const position = async () => new URLSearchParams((await player.shared("sharePosition")).slice(1)).get("position");
  const entered = POSITIONS.danger.replace("s - 0", "s 0 0");
  await player.open();
  await player.press("learn", "setUp");
  await page.getByLabel("Or type").fill(entered);
  await page.keyboard.press("Enter");
  await player.press("analysis");
  await page.getByRole("button", { name: "Set up a position" }).click();
  await expect(player.button("clear")).toBeVisible();
  await page.locator("#side .close").click();
  await player.press("learn", "setUp");
  expect(await position()).toBe(entered);
  await player.reload();
  expect(await position()).toBe(entered);
});
