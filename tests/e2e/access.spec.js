// Without sight or a pointer: the page through its accessibility tree and the keyboard.

import { expect, test } from "./support/fixtures.js";
import { exercises, link, POSITIONS, picker, skipPauses, solution } from "./support/player.js";

const focused = (page) => page.locator(":focus");
const told = (page) => page.locator("#told");

async function type(page, move) {
  await page.keyboard.type(move);
  await page.keyboard.press("Enter");
}

/** Presses Tab until the button with this name has the focus, then Enter. */
async function activate(page, name) {
  const button = page.getByRole("button", { name, exact: true }).last();
  await button.waitFor();
  for (let step = 0; step < 60 && !(await button.evaluate((it) => it === document.activeElement)); step++) {
    await page.keyboard.press("Tab");
  }
  await expect(button).toBeFocused();
  await page.keyboard.press("Enter");
}

test("a whole game is played by typing, and every turn is told", async ({ player, page }) => {
  await skipPauses(page);
  await player.open(link({ level: 6 }));
  const pick = picker(1);
  await page.getByRole("application").getByRole("button").first().focus();
  while ((await player.settled()).state !== "over") {
    await expect(told(page)).not.toBeEmpty();
    await expect(focused(page)).toHaveAccessibleName(/^[a-h][1-4], |Capture|Reverse/);
    const tree = await page.getByRole("application").ariaSnapshot();
    const pits = [...tree.matchAll(/button "([a-h][12]), South,[^"]* lands in/g)].map(([, pit]) => pit);
    await (pits.length ? type(page, pick(pits)) : page.keyboard.press("Enter"));
  }
  await expect(player.status).toContainText(/wins?[.!]/);
});

test("a lesson and a puzzle are done by keyboard", async ({ player, page }) => {
  await player.open("");
  await activate(page, "Learn");
  await activate(page, "Capturing");
  await expect(told(page)).toContainText("Sow f2, then choose “Capture”.");
  await type(page, "f2");
  await expect(focused(page)).toHaveAccessibleName(/^Capture 3/);
  await page.keyboard.press("x");
  await expect(told(page)).toContainText("took the 3 seeds");
  await expect(focused(page)).toHaveAccessibleName("Next");
  await page.keyboard.press("Escape");
  await activate(page, "Puzzles");
  await activate(page, "Solve it");
  await page.locator("#side .puzzle").waitFor();
  const rows = await player.rows();
  await type(page, solution(exercises("puzzles").find(([, position]) => position.startsWith(rows)))[0]);
  await expect(player.status).toHaveText("Well done!");
});

test("keys read out a row, the threats and the last move, and can be turned off", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.danger, moves: "a1" }));
  for (const [key, words] of [
    ["1", "Row 1, from a to h: 0, 1, 1, 0, 9, 0, 0, 0."],
    ["t", "South has left column e exposed. North threatens column e. North has no exposed column."],
    ["l", "South lifted a1. The turn ended in c1."],
  ]) {
    await page.keyboard.press(key);
    await expect(told(page)).toHaveText(words);
  }
  await page.keyboard.press("?");
  await page.getByRole("checkbox", { name: "Use letters" }).uncheck();
  await page.keyboard.press("Escape");
  await expect(focused(page)).toHaveCount(1);
  await page.keyboard.press("1");
  await expect(told(page)).not.toContainText("Row 1");
});

test.describe("at 200% zoom in forced colours", () => {
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, forcedColors: "active" });
  test("the board is not painted over, the focus shows, and nothing scrolls sideways", async ({ player, page }) => {
    await player.open();
    await page.keyboard.press("ArrowUp");
    await expect(focused(page)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await expect(focused(page)).toHaveCSS("outline-style", "solid");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
  });
});

test("an Enter after an answer's letter does not answer the next question", async ({ player, page }) => {
  await player.open(link({ moves: "d2.d3.h2.c3.c2.f3x.g2" }));
  await type(page, "e4");
  await type(page, "x");
  expect((await player.hooks()).state).toBe("choice");
});
