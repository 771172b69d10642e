// A first visit is whole without the second part of the wasm. Code that is marked as later by mistake traps here.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS, picker, skipPauses } from "./support/player.js";

test.beforeEach(async ({ page }) => {
  await page.route("**/later.wasm", () => {});
  await skipPauses(page);
});

for (const [name, fragment] of Object.entries({
  "against the computer": "",
  "between two people, in a series": link({ rules: "kubuguza", series: "1.0", to: 2, south: "Keza" }),
})) {
  test(`a first game can be played ${name}, and the next begun`, async ({ player, page }) => {
    await player.open(fragment);
    await player.press("hint");
    await expect(player.note).toContainText("Hint");
    await player.play("d2");
    await player.press("undo", "redo");
    for (const key of ["1", "t", "l"]) await page.keyboard.press(key);
    await player.playOut(picker(4));
    await player.press("again");
    await expect(player.html).toHaveAttribute("data-result", "*");
  });
}

test("a friend's first link can be answered, and the next game asked for", async ({ player }) => {
  await player.open(link({ position: POSITIONS.lastTurn, game: "abc", seat: "s", north: "Keza" }));
  expect(await player.play("f2x")).toMatchObject({ result: "1-0" });
  await player.press("again");
  await expect(player.html).toHaveAttribute("data-result", "*");
});

test("a damaged link is refused and salvaged", async ({ player, page }) => {
  await player.open(link({ moves: "d2.e3.d2" }));
  await page.getByRole("button", { name: /Open up to/ }).click();
  await expect(player.html).toHaveAttribute("data-moves", "d2.e3");
});

test("if another tab plays on meanwhile, both games are kept", async ({ player }) => {
  await player.open();
  await player.play("d2");
  const other = await player.anotherTab();
  await other.open("");
  await other.play("e3");
  await player.play("f3");
  expect(await player.storedMoves()).toEqual(["d2 e3", "d2 f3"]);
});
