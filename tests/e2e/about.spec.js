// "About the game", and the meaning of each term.

import { expect, test } from "./support/fixtures.js";
import { skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("a term shows its meaning, and About has the dictionary and the sources", async ({ player, page }) => {
  await player.open("#moves=d2.d3.h2.c3.c2.f3x");
  await page.getByRole("button", { name: "inka" }).click();
  await expect(page.getByRole("dialog")).toContainText("Cows");
  await player.press("cancel", "learn", "about");
  await expect(page.getByRole("dialog")).toContainText(/igihuhuma.*Merriam/s);
  await page.getByRole("button", { name: "gukanga" }).click();
  await expect(page.getByRole("dialog", { name: "gukanga" })).toContainText("Tricking");
});
