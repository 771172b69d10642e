// The page in each language.

import { SCREENS } from "./support/browser.js";
import { CODES, catalogue } from "./support/catalogues.js";
import { expect, test } from "./support/fixtures.js";
import { link, POSITIONS, picker } from "./support/player.js";
import { unreachable } from "./support/reach.js";

for (const code of CODES) {
  test.describe(code, () => {
    test.use({ ...SCREENS.upright, deviceScaleFactor: 1, locale: code });
    test("the board keeps its size through a whole game", async ({ player, page }) => {
      await player.open();
      await page.evaluate(() => {
        window.heights = new Set();
        const note = () => window.heights.add(document.getElementById("board").offsetHeight);
        new MutationObserver(note).observe(document.documentElement, { attributes: true });
      });
      await player.playOut(picker(2));
      expect(await page.evaluate(() => [...window.heights])).toHaveLength(1);
    });
  });
}

test("a control that is cut or covered is found", async ({ player, page }) => {
  await player.open(link({ position: POSITIONS.capture }));
  await player.press("f2");
  expect(await page.evaluate(unreachable)).toEqual([]);
  for (const [selector, style, fault] of [
    ["[data-action=settings]", "top: -10px", /^settings is cut by the window/],
    ["#answers", "height: 35px; flex: none; overflow: auto; align-items: start", /^Capture.* is cut by answers/],
    ["#status", "position: fixed; inset: 0; z-index: 9", /^d2 is covered by status/],
  ]) {
    await page.locator(selector).evaluate((element, cssText) => Object.assign(element.style, { cssText }), style);
    expect(await page.evaluate(unreachable)).toContainEqual(expect.stringMatching(fault));
  }
});

const offer = (page) => page.locator("#languages");

test.describe("in a French browser", () => {
  test.use({ locale: "fr-BE" });
  test("a link overrules it until a language is chosen, and never after", async ({ player, page }) => {
    await player.open("#lang=rw&moves=d2");
    await expect(player.button("menu")).toHaveText(catalogue("rw")["tool.more"]);
    await player.open("");
    await expect(player.html).toHaveAttribute("lang", "rw");
    await page.evaluate(() => location.assign("#lang=en&moves=d2.e3.d2"));
    await expect(player.alert).toContainText("d2 is empty");
    await expect(offer(page)).toBeVisible();

    await player.press("settings");
    await page.locator("[name=language]").selectOption("pt");
    await expect(page.getByRole("dialog")).toContainText(catalogue("pt")["settings.language.more"]);
    await expect(page.locator("[name=language]")).toBeFocused();
    await expect(offer(page)).toBeHidden();
    await player.open("#lang=rw&moves=d2");
    await page.evaluate(() => location.assign("#lang=en&moves=a2"));
    await expect(player.html).toHaveAttribute("data-moves", "a2");
    await expect(player.html).toHaveAttribute("lang", "pt");
    await player.open("");
    await expect(player.html).toHaveAttribute("lang", "pt");
  });

  test("a choice from the first screen's line is kept, and goes with what is shared", async ({ player, page }) => {
    await player.open("#game=x&seat=s&turns=0");
    await expect(offer(page).getByRole("button")).toHaveText(["English", "Ikinyarwanda", "Français", "Português"]);
    await player.press("d2");
    await expect(page).toHaveURL(/#lang=fr&game=x.*moves=d2/);
    await offer(page).getByText("Ikinyarwanda").click();
    await expect(page).toHaveURL(/#lang=rw&game=x.*moves=d2/);
    await expect(offer(page)).toBeHidden();

    await player.open("#lang=en&puzzle=daily");
    await expect(player.html).toHaveAttribute("lang", "rw");
    await page.evaluate(() => Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }));
    await page.getByRole("button", { name: catalogue("rw")["share.title"] }).click();
    expect(await page.evaluate(() => window.sent.url)).toMatch(/#lang=rw&puzzle=\w+/);
  });
});

test("the languages are offered at every size, with the board in its place, until a game ends", async ({
  player,
  page,
}) => {
  // French has the longest first screen.
  await player.open("#lang=fr");
  for (const [width, height] of [
    [360, 640],
    [360, 560],
    [320, 568],
    [740, 360],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(offer(page), `at ${width}×${height}`).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(unreachable)).toEqual([]);
    const [hidden, shown] = await offer(page).evaluate((line) =>
      [true, false].map((isHidden) => {
        line.hidden = isHidden;
        return document.getElementById("board").getBoundingClientRect().toJSON();
      }),
    );
    expect(shown).toEqual(hidden);
  }

  await player.open(link({ position: POSITIONS.lastTurn }));
  await expect(offer(page)).toBeVisible();
  await player.play("f2x");
  await expect(offer(page)).toBeHidden();
  await player.open("");
  await expect(offer(page)).toBeHidden();
});
