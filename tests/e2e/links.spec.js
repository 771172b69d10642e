// Games in the address.

import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS } from "./support/player.js";

test("a link opens its game at the last move, from the seat that it names", async ({ player }) => {
  await player.open(link({ rules: "kubuguza", position: POSITIONS.capture, moves: "F2", seat: "n", other: "key" }));
  expect(await player.hooks()).toMatchObject({ state: "move", moves: "f2x", result: "*" });
  expect((await player.centre("a4")).y).toBeGreaterThan((await player.centre("a1")).y);
  await player.press("undo");
  expect(await player.rows()).toBe(POSITIONS.capture.split(" ")[0]);
});

test("a fragment with no game opens the page as usual", async ({ player }) => {
  await player.open("#lang=en");
  await expect(player.status).toHaveText("Your turn");
  await expect(player.alert).toHaveCount(0);
});

test("reloading keeps the game", async ({ player, page }) => {
  await player.open();
  await player.press("d2", "e3");
  await page.reload();
  expect(await player.settled()).toMatchObject({ moves: "d2.e3" });
});

test("a link pasted into the open page replaces the game, and Back returns to it", async ({ player, page }) => {
  await player.open();
  await player.press("d2");
  await expect(page).toHaveURL(/#moves=d2&/);
  await page.goto(`${player.url}#moves=a2.h3`);
  await expect(player.html).toHaveAttribute("data-moves", "a2.h3");
  await page.goBack();
  await expect(player.html).toHaveAttribute("data-moves", "d2");
});

test("a bad link names the part at fault and leaves the game in hand untouched", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.capture }));
  await player.press("f2");
  for (const [values, why] of [
    [{ rules: "igisoro,capture=maybe" }, "capture must be optional or forced, not “maybe”"],
    [{ position: POSITIONS.capture.replace(" s ", " w ") }, "mover must be s or n, not “w”"],
    [{ moves: "d2.e3.d2" }, "move 3. d2 is empty"],
    [{ moves: "d2.e3.a2.h3.b2" }, "b2r, b2n"],
    [{ rules: "<img src=x>{found}$'1" }, "“<img src=x>{found}$'1”"],
  ]) {
    await page.goto(player.url + link(values));
    await expect(player.alert).toContainText(why);
    expect(await player.offered()).toEqual(["p", "x"]);
  }
  await page.reload();
  await player.settled();
  expect(await player.offered(), "a reload still finds the game").toEqual(["p", "x"]);
});

test("a bad link on a first visit still leaves a game to play", async ({ player }) => {
  await player.open("#moves=%E0%A4%A");
  await expect(player.alert).toContainText("This link breaks at move 1");
  await player.press("d2");
  await expect(player.html).toHaveAttribute("data-moves", /^d2/);
});
