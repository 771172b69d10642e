// Catch the cheat.

import { expect, test } from "./support/fixtures.js";
import { link, skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("the drill has ten rounds, outlasts a reload, and leaves the game as it was", async ({ player, page }) => {
  await player.open(link({ moves: "d2.e3" }));
  await player.press("learn", "drill");
  let right = 0;
  for (let round = 1; round <= 10; round++) {
    if (round === 4) await player.reload();
    await expect(page.locator("#side")).toContainText(`Round ${round} of 10`);
    for (const action of ["show", "honest"]) {
      await player.press(action);
      await expect(player.html).toHaveAttribute("data-state", "busy");
      await player.press("d2");
    }
    await expect(player.note).toHaveText(/honest|skipped|Two seeds|false capture|no reverse pit/);
    if ((await player.note.textContent()).includes("honest")) right++;
    if (round < 10) await player.press("nextRound");
  }
  await expect(player.status).toHaveText(`You got ${right} of 10`);
  await page.locator("#side .close").click();
  await expect(player.html).toHaveAttribute("data-moves", "d2.e3");
  expect(await player.storedMoves()).toEqual(["d2 e3"]);
});
