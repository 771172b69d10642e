// The lessons and the guided game.

import { expect, test } from "./support/fixtures.js";
import { lessonSteps, picker, skipPauses, solution } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

/** Leaves the last step on the board, finished. */
async function work(player, steps, { forced = false } = {}) {
  const words = player.page.locator("#side .lead");
  for (const step of steps) {
    if (step !== steps[0]) await player.press("next");
    await expect(words).not.toContainText(/undefined|[{}]/);
    // A forced capture is not asked about.
    for (const move of solution(step)) await player.play(forced ? move.replaceAll("x", "") : move);
    await expect(player.status, step[0]).toHaveText(/Well done!|See what happened/);
    await expect(words).not.toContainText(/undefined|[{}]/);
  }
}

test("a first visit offers the lessons, which lead to a guided game", async ({ player, page, site }) => {
  site.sent.length = 0;
  await player.open("");
  expect(site.sent.filter(({ name }) => /\/(features|ui|data)\//.test(name))).toEqual([]);
  await player.press("lessons");
  await work(player, lessonSteps("rules"));
  await player.press("next");
  await expect(player.note).toContainText("Hint:");
  await player.playOut(picker(1));
  await expect(player.note).toContainText("That completes the guided game.");
  await expect(player.button("lessons")).toHaveText("Next lesson");
  await player.press("again");
  await player.settled();
  await expect(player.note).not.toContainText("Hint:");
  await player.press("learn");
  await expect(page.getByRole("button", { name: "Done" })).toHaveCount(10);
});

test("the lesson on Omweso stands apart, and leads to a game of it", async ({ player, page }) => {
  await player.open();
  await player.press("learn", "omweso");
  await work(player, lessonSteps("omweso"), { forced: true });
  await player.press("next");
  await expect(page.locator("#side-title")).toHaveText("Arrange your seeds");
});

test("someone who must capture is taught that, and nothing of passing", async ({ player, page }) => {
  await player.open("#home=igisoro,capture=forced,resow=lap");
  await player.press("start", "learn");
  await expect(player.button("capture")).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText(/pass/i);
  await player.press("capture");
  await expect(page.locator("#side .lead")).toContainText("You must capture");
  const steps = lessonSteps("rules", "capture=forced resow=lap").filter(([key]) => /^(capture|herd\.1)/.test(key));
  await work(player, steps, { forced: true });
  await expect(page.locator("#side .lead")).toContainText("where your last lap began");
  await expect(player.html).toHaveAttribute("data-rules", "kubuguza,opening=full");
});

test("a strategy lesson ends in a short game from one of its positions", async ({ player, page }) => {
  const steps = lessonSteps("strategy").filter(([key]) => key.startsWith("laps."));
  await player.open();
  await player.press("learn", "laps");
  await work(player, steps);
  await player.press("playOut");
  await expect(page.locator("#side")).toHaveCount(0);
  await expect(player.status).toHaveText("Your turn");
  const rows = await player.rows();
  const step = steps.find(([, , position]) => position.startsWith(rows));
  expect((await player.play(solution(step)[0])).moves).toMatch(/^\w+\.\w+$/);
  await player.press("learn");
  await expect(player.button("laps")).toHaveAccessibleName(/Done/);
});

test("a wrong move in a lesson is explained and taken back, and a reload keeps the step", async ({ player, page }) => {
  await player.open();
  await player.press("learn", "capture", "f2", "x", "next");
  await player.reload();
  await expect(page.locator("#side")).toContainText("Capturing · 2/3");
  const before = await player.rows();
  await player.play("h2");
  await expect(player.note).toHaveText("From h2 the turn ended in f2, with no capture.");
  expect([await player.rows(), await player.storedMoves()]).toEqual([before, []]);
});
