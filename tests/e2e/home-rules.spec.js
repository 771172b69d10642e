// "How do you play at home?", and links that offer the answers.

import { expect, test } from "./support/fixtures.js";
import { link, skipPauses } from "./support/player.js";

test.beforeEach(({ page }) => skipPauses(page));

test("a first capture leads through the questions to a game by the player's own rules", async ({ player, page }) => {
  await player.open(link({ moves: "d2.d3.h2.c3.c2.f3x", level: 2 }));
  await player.press("playDifferently");
  await page.getByLabel("Outer row").check();
  await player.press("next");
  await page.getByLabel("where your last lap began").check();
  expect(await player.picture(".boards label:first-child canvas")).not.toBe(
    await player.picture(".boards label:last-child canvas"),
  );
  await player.press("next", "next");
  await page.getByLabel("The winner begins").check();
  await player.press("next");
  await expect(page.locator(".sentences li")).toHaveText([/outer row/, /capture or pass/, /last lap/, /winner begins/]);
  await player.press("start");
  await page.getByRole("dialog", { name: "New game" }).waitFor();
  await player.press("start", "confirm");
  await expect(player.html).toHaveAttribute("data-rules", "igisoro,resow=lap");
  expect(await player.rows()).toBe("4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4");

  await player.open(link({ rules: "igisoro", moves: "d2" }));
  await player.press("otherRules");
  await expect(page.locator(".sentences li")).toHaveText([/where your turn began/, /inner row/]);
});

test("a link only offers its rules, shows the rare ones, and names a fault", async ({ player, page }) => {
  await player.open("#home=kubuguza");
  await expect(page.locator(".sentences")).toContainText("first two turns");
  await player.press("cancel");
  await expect(player.html).toHaveAttribute("data-rules", "igisoro");

  await player.open("#home=igisoro,capture=sometimes");
  await expect(player.alert).toContainText("sometimes");

  await player.open("#home=igisoro&seeds=outter");
  await expect(player.alert).toContainText("outter");

  await player.open("#home=igisoro,resow=lap,capture=forced");
  await player.press("start");
  await expect(player.html).toHaveAttribute("data-rules", "kubuguza,opening=full");
  await player.reload();
  await expect(player.html).toHaveAttribute("data-rules", "kubuguza,opening=full");
  await player.press("learn", "about");
  await expect(page.getByRole("dialog")).toContainText("Under your own rules too");
});

test("a newcomer's one answer brings the usual rules back, and New comes back after it", async ({ player, page }) => {
  await player.open("#home=kubuguza&seeds=outer");
  await player.press("start", "new");
  await page.getByText("Sides and rules").click();
  await player.press("homeRules", "newcomer", "start");
  await page.getByRole("dialog", { name: "New game" }).waitFor();
  await expect(player.html).toHaveAttribute("data-rules", "igisoro");
});
