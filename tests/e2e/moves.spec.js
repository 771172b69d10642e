// The move list.

import { SCREENS } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { link } from "./support/player.js";

test("the game is stepped through by click and arrow keys, and played on from any turn", async ({ player, page }) => {
  await player.open(link({ moves: "d2.e3.a2.h3" }));
  await page.keyboard.press("ArrowLeft");
  await expect(player.html).toHaveAttribute("data-moves", "d2.e3.a2");
  await player.showMoves();
  await page.locator("#moves").getByText("d2").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#moves [aria-current]")).toHaveText("2. e3");
  await expect(page.locator("#moves [aria-current]")).toBeFocused();
  await player.press("h2");
  await expect(player.alert).toBeVisible();
  await player.press("playOn");
  await expect(player.notice).toContainText("The other game is kept");
  await player.press("h2");
  await page.keyboard.press("ArrowLeft");
  await expect(player.html, "on the board, arrows move the focus").toHaveAttribute("data-moves", "d2.e3.h2");
  expect(await player.storedMoves()).toEqual(["d2 e3 a2 h3", "d2 e3 h2"]);
});

test.describe("on a phone", () => {
  test.use({ ...SCREENS.upright, reducedMotion: "no-preference" });
  test("a turn is watched again, and the list folds away", async ({ player, page }) => {
    await player.open(link({ moves: "d2.e3" }));
    const board = await page.locator("#board").boundingBox();
    await player.press("menu", "moves");
    await page.getByLabel("Watch this turn again").tap();
    await expect(player.status).toHaveText("Replay of North’s turn");
    expect((await player.settled()).moves).toBe("d2.e3");
    await page.getByLabel("Close").tap();
    expect(await page.locator("#board").boundingBox()).toEqual(board);
  });
});
