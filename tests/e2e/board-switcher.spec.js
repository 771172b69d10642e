// Several boards at once.

import { expect, test } from "./support/fixtures.js";
import { picker, skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("the next board does not come while a dialog is open", async ({ player, page }) => {
  await player.open();
  await player.startWith(["Several opponents"]);
  await player.press("menu");
  await page.getByRole("dialog").waitFor();
  await page.locator('[data-pit="d2"]').dispatchEvent("click");
  await player.press("concede", "s");
  await expect(page.getByRole("button", { name: "Board 1, Learner: you lost" })).toBeVisible();
});

test("six boards are played in turn by one worker, to the last", async ({ player, page }) => {
  let most = 0;
  page.on("worker", () => {
    most = Math.max(most, page.workers().length);
  });
  await player.open();
  await player.startWith(["Several opponents"], { more: () => page.getByLabel("Boards").selectOption("6") });
  const shown = page.locator('#board-switcher [aria-current="true"]');
  for (let board = 1; board <= 6; board++) {
    await expect(shown).toHaveAccessibleName(`Board ${board}, Learner: your turn`);
    await player.play("d2");
  }
  expect(most).toBe(1);
  await player.reload();
  await expect(page.locator("#board-switcher button")).toHaveCount(6);
  for (let board = 6; board > 2; board--) {
    await page.getByRole("button", { name: `Board ${board}` }).click();
    await player.press("menu", "concede", "s");
  }
  await player.playOut(picker(5));
  const score = (await page.locator("#board-switcher p").textContent()).match(/\d/g).map(Number);
  expect(score[0] + score[1] + score[2]).toBe(6);
  await expect(player.button("again")).toBeVisible();
});
