// Arranging one's own seeds, and Omweso.

import { SCREENS } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { picker, skipPauses } from "./support/player.js";

const row = (page, number) =>
  page.evaluate(
    (number) => [..."abcdefgh"].map((it) => document.querySelector(`[data-pit=${it}${number}]`).dataset.seeds).join(""),
    number,
  );

async function begin(player, mode, ...values) {
  await player.press("new");
  await player.page.locator(`[name=mode][value=${mode}]`).check();
  await player.unfold();
  for (const value of values) await player.page.locator(`[value=${value}]`).check();
  await player.press("start");
}

test.describe("on a phone", () => {
  test.use({ viewport: Object.values(SCREENS)[0].viewport, hasTouch: true });

  test("two people arrange by finger, keep a favourite, and a double tap finishes only one", async ({
    player,
    page,
  }) => {
    await player.open();
    await begin(player, "sameDevice", "arranged");
    await expect(page.locator("#side-title")).toHaveText("South to arrange");
    const session = await page.context().newCDPSession(page);
    async function drag(...pits) {
      const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      for (const [index, pit] of pits.entries())
        await touch(index ? "touchMove" : "touchStart", await player.centre(pit));
      await touch("touchEnd");
    }
    await drag("h2", "g2", "g1");
    await player.press("a2", "a1", "arranged");
    await expect(player.alert).toHaveText("3 seeds are still in your hand. Place all 32.");
    await player.reload();
    await expect(player.status).toHaveText("29 of 32 seeds placed");
    await drag("b1", "c1", "d1", "e1");
    await player.press("keep");
    expect([await row(page, 2), await row(page, 1)]).toEqual(["04444440", "11110040"]);

    const { x, y } = await player.centre("arranged");
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(120);
    await page.touchscreen.tap(x, y);
    await expect(page.locator("#side-title")).toHaveText("North to arrange");
    await page.waitForTimeout(350);
    await page.getByRole("button", { name: "Favourite 1" }).tap();
    await player.press("arranged", "b2");
    expect([await row(page, 4), (await player.settled()).moves]).toEqual(["04001111", "b2"]);
  });
});

test("Omweso is arranged against the computer, by keys too, and played to its end", async ({ player, page }) => {
  await skipPauses(page);
  await player.open("");
  await begin(player, "computer", "omweso");
  await page.locator(".arrangements").waitFor();
  await page.locator("#side .close").click();
  await player.press("arrange");
  await page.locator(".arrangements").waitFor();
  await player.button("a1").focus();
  for (const key of ["Enter", "ArrowUp", "Enter", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
  await player.press("arranged");
  await expect(player.status).toHaveText("Your turn");
  expect([await row(page, 2), await row(page, 1)]).toEqual(["40000000", "04444444"]);
  expect(await row(page, 4)).not.toBe("44444444");
  await player.playOut(picker(3));
  await player.press("again");
  await expect(page.locator("#side-title")).toHaveText("Arrange your seeds");
});

test("each of several boards is arranged in turn, and then played", async ({ player, page }) => {
  await player.open("");
  await player.press("new");
  await player.unfold();
  for (const field of ["[value=arranged]", "[name=boards]"]) await page.locator(field).check();
  await player.press("start");
  for (const board of [1, 2]) {
    await expect(page.locator("#side-title")).toHaveText(`Board ${board}. Arrange your seeds`);
    await player.press("arranged");
  }
  await expect(player.status).toHaveText("Your turn");
  await expect(page.locator("#board-switcher")).toBeVisible();
});

test("set-up takes other rules and a phase", async ({ player, page }) => {
  await player.open();
  await player.press("learn", "setUp", "rules");
  await page.locator("[name=phase]").selectOption("5");
  await page.locator("[name=initiative]").selectOption("n");
  await player.press("confirm");
  await expect(page.locator("#situation")).toHaveText("Turn 6 · Only North may capture");
  await player.press("rules");
  await page.locator("[value=omweso]").check();
  await expect(page.locator("[name=phase]")).toBeHidden();
  await player.press("confirm");
  await expect(player.button("b1")).toHaveAttribute("aria-label", /reverse pit/);
});
