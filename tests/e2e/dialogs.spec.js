// New game, the menu and "How to play".

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS } from "./support/player.js";

test("a new game takes its preset, its changed rules and who begins", async ({ player, page }) => {
  await player.open();
  await player.press("new");
  await page.getByLabel("Kubuguza").check();
  await page.getByRole("radio", { name: "North" }).check();
  await page.getByText("Change a rule").click();
  await expect(page.getByLabel("You must capture when you can.")).toBeChecked();
  await page.getByLabel("Seeds always go anticlockwise.").check();
  await player.press("start");
  await expect(player.status).toHaveText("North to move");
  await expect(page).toHaveURL(/#rules=kubuguza%2Creverse%3Doff&position=/);
  await expect(player.button("new")).toBeFocused();

  await player.press("new");
  await expect(page.getByLabel("Seeds always go anticlockwise.")).toBeChecked();
});

test("starting anew in mid-game asks first", async ({ player, page }) => {
  await player.open(link({ moves: "d2" }));
  await player.press("new", "start", "cancel");
  await player.press("new", "start");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(player.html).toHaveAttribute("data-moves", "d2");
  await player.press("new", "start", "confirm");
  await expect(player.html).toHaveAttribute("data-moves", "");
});

test("after the end, a new game does not ask", async ({ player }) => {
  await player.open(link({ position: POSITIONS.lastTurn, moves: "f2x" }));
  await player.press("new", "start");
  await expect(player.html).toHaveAttribute("data-result", "*");
});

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

test("How to play has six different pictures, which play when asked", async ({ player, page }) => {
  await player.open();
  await player.press("help");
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

test.describe("the speed", () => {
  test.use({ reducedMotion: "no-preference" });

  test("is remembered", async ({ player, page }) => {
    await player.open();
    await player.press("menu");
    await page.getByLabel("Instant").check();
    await player.open();
    await player.press("d2");
    expect(await player.hooks()).toMatchObject({ state: "move", moves: "d2" });
  });
});
