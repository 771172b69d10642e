// The puzzles.

import { catalogue } from "./support/catalogues.js";
import { expect, test } from "./support/fixtures.js";
import { exercises, puzzleLink, skipPauses, solution } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

const PUZZLES = exercises("puzzles");

/** The place in the file of the puzzle that is on the board. */
async function shown(player) {
  // The list closes a frame after its tile is pressed, and until then the last puzzle is on the board.
  await player.page.locator("body:not(:has(dialog)) #side .puzzle").waitFor();
  const rows = await player.rows();
  return PUZZLES.findIndex(([, position]) => position.startsWith(rows));
}

async function solve(player) {
  const index = await shown(player);
  for (const move of solution(PUZZLES[index])) await player.play(move);
  await expect(player.status).toHaveText("Well done!");
  return index;
}

test("a puzzle is chosen for the player, with a hint, a solution and saved progress", async ({ player }) => {
  await player.open();
  await player.press("puzzles", "puzzle");
  const first = await shown(player);
  await expect(player.status).toHaveText(/^Win |^Save your herd|^Avoid losing/);
  await player.press("hint");
  await expect(player.note).toContainText("Ask again for the pit.");
  await player.press("hint");
  await expect(player.note).toContainText(`Hint: ${solution(PUZZLES[first])[0].slice(0, 2)}`);
  await solve(player);
  await player.press("next", "reveal");
  await expect(player.status).toHaveText("That is the solution");
  await player.open();
  await player.press("puzzles");
  await expect(player.button(PUZZLES[first].at(-2))).toContainText(/\D1 of \d+/);
  await player.press("puzzle");
  expect(await shown(player)).not.toBe(first);
});

test("a theme is chosen, and a skipped puzzle waits until it is solved", async ({ player, page }) => {
  await player.open();
  await player.press("puzzles", "reversal");
  const skipped = await shown(player);
  await expect(page.locator("#side-title")).toHaveText("Reversals");
  await player.press("skip");
  const next = await solve(player);
  expect(next).not.toBe(skipped);
  expect([PUZZLES[skipped].at(-2), PUZZLES[next].at(-2)]).toEqual(["reversal", "reversal"]);

  await player.press("puzzles");
  await expect(player.button("missed")).toContainText("1 to try again");
  await player.press("missed");
  expect(await solve(player)).toBe(skipped);
  await player.press("puzzles");
  await expect(player.button("reversal")).toContainText("2 of");
  await expect(player.button("missed")).toHaveCount(0);
});

test("the daily one is easy for a newcomer, changes at midnight, and counts days in a row", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 23, 59));
  await player.open();
  await player.press("puzzles", "daily");
  const first = await solve(player);
  expect(first).toBeLessThan(PUZZLES.length / 5);
  await player.open("");
  await expect(page.locator("#waiting")).toBeHidden();
  await page.clock.setFixedTime(new Date(2027, 2, 2, 0, 1));
  await player.open("");
  await page.getByRole("button", { name: "Today’s puzzle is waiting" }).click();
  expect(await solve(player)).not.toBe(first);
  await expect(page.locator("#score")).toHaveText("You have 2 days in a row.");
});

test("a list left open overnight has the new day's puzzle, whose solution asks first", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 23, 59));
  await player.open();
  await player.press("puzzles", "daily");
  await solve(player);
  await player.press("puzzles");
  await expect(player.button("daily")).toContainText("You have solved it.");
  await page.clock.setFixedTime(new Date(2027, 2, 2, 8, 0));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.button("daily")).toContainText("A new one comes each day");

  await player.press("daily", "reveal");
  await expect(page.getByRole("dialog")).toContainText("your run of days ends");
  await player.press("confirm");
  await expect(player.status).toHaveText("That is the solution");
});

test("a link opens one, and a wrong link says so", async ({ player, page }) => {
  await player.open();
  await player.press("puzzles", "chain");
  await page.locator("#side .puzzle").waitFor();
  const [rows, fragment] = [await player.rows(), await player.shared("sharePuzzle")];
  const friend = await player.anotherDevice();
  await friend.open(fragment);
  await expect.poll(() => friend.rows()).toBe(rows);
  await friend.press("play");
  await friend.reload();
  await expect(friend.status).toHaveText("Your turn");
  await player.open(fragment.slice(0, -1));
  await expect(player.alert).toContainText("no such puzzle");
});

test("a change of language leaves a puzzle where it is", async ({ player, page }) => {
  const puzzle = PUZZLES.find(([rules, , goal]) => rules === "igisoro" && goal === "win 3");
  await player.open(puzzleLink(puzzle));
  await page.locator("#side .puzzle").waitFor();
  await player.play(solution(puzzle)[0]);
  const rows = await player.rows();
  await player.press("settings");
  await page.locator("[name=language]").selectOption("fr");
  await expect(page.locator("#side-title")).toHaveText(catalogue("fr")["puzzles.one"]);
  expect(await player.rows()).toBe(rows);
});
