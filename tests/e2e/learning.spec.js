// Lessons, puzzles, review, analysis, set-up, the coach, and the words of the game.

import { expect, test } from "./support/fixtures.js";
import { exercises, link, POSITIONS, picker, skipPauses, solution } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("a first visit offers the lessons, which lead to a guided game", async ({ player, page, site }) => {
  site.sent.length = 0;
  await player.open("");
  expect(site.sent.filter(({ name }) => /lessons|puzzles|review|learn/.test(name))).toEqual([]);
  await player.press("lessons", "sow");
  for (const step of exercises("lessons")) {
    await expect(page.locator("#side .lead")).not.toContainText(/undefined|[{}]/);
    for (const move of solution(step)) await player.play(move);
    await expect(player.status, step[0]).toHaveText(/Well done!|See what happened/);
    await expect(page.locator("#side .lead")).not.toContainText(/undefined|[{}]/);
    await player.press("next");
  }
  await expect(player.note).toContainText("Hint:");
  await player.playOut(picker(1));
  await expect(player.note).toContainText("That completes the lessons.");
  await player.press("menu", "lessons");
  await expect(page.getByRole("button", { name: "Done" })).toHaveCount(10);
});

test("a wrong move in a lesson is explained and taken back, and a reload keeps the step", async ({ player, page }) => {
  await player.open();
  await player.press("menu", "lessons", "capture", "f2", "x", "next");
  await player.reload();
  await expect(page.locator("#side")).toContainText("step 2 of 3");
  const before = await player.rows();
  await player.play("h2");
  await expect(player.note).toHaveText("From h2 the turn ended in f2, with no capture.");
  expect([await player.rows(), await player.storedMoves()]).toEqual([before, []]);
});

test("puzzles have a hint, a solution, one for the day, and saved progress", async ({ player, page }) => {
  const puzzles = exercises("puzzles");
  await player.open();
  await player.press("menu", "puzzles");
  await expect(page.locator("#side")).toContainText(`Solved: 0 of ${puzzles.length}`);
  await player.press("hint");
  await expect(player.note).toContainText(solution(puzzles[0])[0].slice(0, 2));
  await player.play(solution(puzzles[0])[0]);
  await player.press("next", "reveal");
  await expect(player.status).toHaveText("That is the solution");

  await page.getByLabel("No.").selectOption({ index: puzzles.length - 1 });
  for (const move of solution(puzzles.at(-1))) await player.play(move);
  await player.open();
  await player.press("menu", "puzzles");
  await expect(page.locator("#side")).toContainText("Solved: 2 of");
  await expect(page.getByLabel("No.")).toHaveValue("1");

  const onDay = async (day) => {
    await page.clock.setFixedTime(`2027-03-0${day}T12:00`);
    await page.getByLabel("No.").selectOption("2");
    await page.getByRole("button", { name: "Today’s puzzle" }).click();
    return player.rows();
  };
  const first = await onDay(1);
  expect([(await onDay(2)) === first, await onDay(1)]).toEqual([false, first]);
});

test("a review explains the blunder, exports it, and lets the player try again", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.danger, moves: "a1.c3x", level: 3 }));
  await player.press("review");
  await expect(page.locator("#side")).toContainText("The turning point was turn 1.");
  await page.locator(".graph").click();
  await expect(player.html).toHaveAttribute("data-moves", "a1");
  const { text } = await player.download(() => page.getByRole("button", { name: "Export" }).click());
  expect(text.replaceAll("\n", " ")).toMatch(
    /1\. a1 \{Blunder\. This lets Cousin win at once with c3x\. e. was better/,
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

test("a position is set up, analysed, shared and played", async ({ player, page }) => {
  await player.open();
  await player.press("menu", "editor");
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
  await expect(player.button("puzzles")).toBeVisible();
  await expect(page.getByRole("button", { name: /Review|Analysis|Set up/ })).toHaveCount(0);
});

test("a term shows its meaning, and About has the dictionary and the sources", async ({ player, page }) => {
  await player.open();
  await page.getByRole("button", { name: "guca umuvuno" }).click();
  await expect(page.getByRole("dialog")).toContainText("The opening");
  await player.press("cancel", "menu", "about");
  await expect(page.getByRole("dialog")).toContainText(/igihuhuma.*Merriam/s);
  await page.getByRole("button", { name: "gukanga" }).click();
  await expect(page.getByRole("dialog", { name: "gukanga" })).toContainText("Tricking");
});
