// "About the game", and the meaning of each term.

import { expect, test } from "./support/fixtures.js";
import { skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("a term shows its meaning, and About has the dictionary and the sources", async ({ player, page }) => {
  await player.open();
  await page.getByRole("button", { name: "guca umuvuno" }).click();
  await expect(page.getByRole("dialog")).toContainText("The opening");
  await player.press("cancel", "learn", "about");
  await expect(page.getByRole("dialog")).toContainText(/igihuhuma.*Merriam/s);
  await page.getByRole("button", { name: "gukanga" }).click();
  await expect(page.getByRole("dialog", { name: "gukanga" })).toContainText("Tricking");
});
