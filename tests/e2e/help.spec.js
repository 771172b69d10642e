// "How to play".

import { expect, test } from "./support/fixtures.js";

test("How to play has six different pictures, which play when asked", async ({ player, page }) => {
  await player.open();
  await player.press("menu", "help");
  const canvases = page.locator("dialog canvas");
  await expect(canvases).toHaveCount(6);
  await expect(canvases.last()).toHaveAttribute("width");
  const picture = (step) => player.picture(`dialog section:nth-child(${step}) canvas`);
  const pictures = await Promise.all([1, 2, 3, 4, 5, 6].map(picture));
  expect(new Set(pictures).size).toBe(6);
  await page.getByRole("button", { name: "Watch" }).first().click();
  await expect.poll(() => picture(1)).not.toBe(pictures[0]);
  // Closing while one plays must not draw on a freed table.
  await page.getByRole("button", { name: "Watch" }).nth(2).click();
  await player.press("cancel");
  await page.waitForTimeout(1000);
  await expect(player.html).toHaveAttribute("data-moves", "");
});

test("it describes the rules in force", async ({ player, page }) => {
  await player.open("#rules=kubuguza");
  await player.press("menu", "help");
  await expect(page.getByRole("dialog")).toContainText(/you must take them.*last lap began.*first 2 turns/);
  await expect(page.getByRole("dialog")).not.toContainText("pass");
});
