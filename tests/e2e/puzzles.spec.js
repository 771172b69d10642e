// The puzzles.

import { expect, test } from "./support/fixtures.js";
import { exercises, skipPauses, solution } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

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

test("a change of language leaves a puzzle where it is", async ({ player, page }) => {
  const puzzles = exercises("puzzles");
  await player.open();
  await player.press("menu", "puzzles");
  await page.getByLabel("No.").selectOption({ index: puzzles.length - 1 });
  await player.play(solution(puzzles.at(-1))[0]);
  const rows = await player.rows();
  await player.press("menu");
  await page.locator("[name=language]").selectOption("fr");
  await expect(page.locator("#side-title")).toHaveText("Énigmes");
  expect(await player.rows()).toBe(rows);
});
