// "More", and the settings.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS } from "./support/player.js";

test("Escape closes a dialog without taking back the turn behind it", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.capture }));
  await player.press("f2", "menu");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(player.html).toHaveAttribute("data-state", "choice");
});

test("the board turns round", async ({ player }) => {
  await player.open();
  const [a1, h4] = [await player.centre("a1"), await player.centre("h4")];
  await player.press("menu", "turn");
  expect([await player.centre("h4"), await player.centre("a1")]).toEqual([a1, h4]);
});

test.describe("the speed", () => {
  test.use({ reducedMotion: "no-preference" });

  test("is remembered", async ({ player, page }) => {
    await player.open();
    await player.press("settings");
    await page.getByLabel("Instant").check();
    await player.open();
    await player.press("d2");
    expect(await player.hooks()).toMatchObject({ state: "move", moves: "d2" });
  });
});

test("resigning a game that ended while the menu was open says so", async ({ player }) => {
  await player.open("#game=x&seat=n&moves=d2");
  const tab = await player.anotherTab();
  await tab.open("");
  await player.press("menu");
  await tab.press("menu", "concede", "n");
  await expect(player.html).toHaveAttribute("data-result", "1-0");
  await player.press("concede");
  await expect(player.alert).toContainText("over");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
});
