// The catalogues, and the page in each language.

import { readdirSync, readFileSync } from "node:fs";
import { SCREENS } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { exercises, picker } from "./support/player.js";
import { ROOT } from "./support/server.js";
import { tour } from "./support/tour.js";

const read = (path) => readFileSync(ROOT + path, "utf8");
const catalogue = (code) => JSON.parse(read(`www/messages/${code}.json`));
const CODES = read("www/index.html")
  .match(/name="languages" content="(.*?)"/)[1]
  .match(/\w+(?==)/g);
const english = catalogue("en");

/** The keys that are put together at run time. */
function builtKeys() {
  const each = (prefix, ...lists) =>
    lists.reduce((keys, list) => keys.flatMap((key) => list.split(" ").map((part) => `${key}.${part}`)), [prefix]);
  const steps = exercises("lessons").map(([key]) => `lesson.${key}`);
  return [
    ...steps.flatMap((key) => [key, `${key}.done`, key.replace(/\.\d+$/, "")]),
    "lesson.game",
    ...each("level", "1 2 3 4 5 6 7 8", "more"),
    ...each("help", "sow relay capture pass reverse win tips", "title text"),
    ...each("menu.speed", "slow normal fast instant"),
    ...each("menu.ground", "wood earth"),
    ...each("new.mode", "computer friend link watch"),
    ...each("new.preset", "igisoro igisoro.more kubuguza kubuguza.more"),
    ...each("new", "capture capture.optional capture.forced resow resow.turn resow.lap"),
    ...each("new", "opening opening.full opening.short reverse reverse.on reverse.off"),
    ...each("ways", "series together eye blind boards coach", "more"),
    ...each("shelf", "all unfinished finished"),
    ...each("editor", "more fewer clear reset swap"),
    ...each("review", "inaccuracy mistake blunder"),
    ...each("about", "history customs rules words sources"),
    ...["menu.facing.more", "keys.shortcuts.more"],
    // The page shows whatever is under these.
    ...Object.keys(english).filter((key) => /^(term\.|about\.\w+\.\d)/.test(key)),
  ];
}

test("the code names every key in the catalogue, and no other", () => {
  const files = ["src/session/", "www/js/"].flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true }).flatMap((name) => (name.includes(".") ? folder + name : [])),
  );
  const groups = [...new Set(Object.keys(english).map((key) => key.split(".")[0]))].join("|");
  const pattern = new RegExp(`"(title|(?:${groups})\\.[\\w.]*\\w)"`, "g");
  const named = [...files, "www/index.html"].flatMap((path) => [...read(path).matchAll(pattern)].map(([, key]) => key));
  expect([...new Set([...named, ...builtKeys()])].sort()).toEqual(Object.keys(english).sort());
});

test("there is a catalogue for each language that is offered, and no other", () => {
  expect(readdirSync(`${ROOT}www/messages`).sort()).toEqual(CODES.map((code) => `${code}.json`).sort());
});

/** What each form may leave out, since the form itself says it. */
const IMPLIED = { you: ["player"], toYou: ["opponent"], one: ["count"], many: [], few: [], other: [] };
const placeholders = (words, implied) =>
  [...new Set(words.match(/(?<=\{)\w+(?=\})/g))].filter((name) => !implied.includes(name)).sort();

for (const code of CODES) {
  test(`${code} has every key, with the same placeholders`, () => {
    const own = catalogue(code);
    expect(Object.keys(own).sort()).toEqual(Object.keys(english).sort());
    const faults = Object.entries(own).flatMap(([key, entry]) => {
      const forms = typeof entry === "string" ? { other: entry } : { other: "", ...entry };
      const differs = ([form, words]) => {
        const model = english[key][form] ?? english[key].other ?? english[key];
        return !words || `${placeholders(words, IMPLIED[form])}` !== `${placeholders(model, IMPLIED[form])}`;
      };
      return Object.entries(forms)
        .filter(differs)
        .map(([form]) => `${key} ${form}`);
    });
    expect(faults).toEqual([]);
  });

  test.describe(code, () => {
    test.use({ ...SCREENS.upright, locale: code });
    test("no text is clipped on any screen at 360 pixels", async ({ player, page, site }) => {
      site.sent.length = 0;
      const found = [];
      await tour(player, async (name) => found.push(...(await page.evaluate(clipped)).map((it) => `${name}: ${it}`)));
      expect(found).toEqual([]);
      await expect(player.html).toHaveAttribute("lang", code);
      expect(new Set(site.sent.map(({ name }) => name).filter((name) => name.startsWith("messages/")))).toEqual(
        new Set([`messages/${code}.json`]),
      );
    });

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

/** The words that overflow their box or the screen, or that were never filled in. */
function clipped() {
  const found = document.documentElement.scrollWidth > 360 ? ["the page scrolls sideways"] : [];
  for (const element of document.querySelectorAll("body *:not(svg, svg *, option, select, input, textarea)")) {
    const { width, left, right } = element.getBoundingClientRect();
    if (width <= 1 || !element.textContent.trim() || getComputedStyle(element).clipPath !== "none") continue;
    const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const unfilled = !element.children.length && /undefined|[{}]/.test(element.textContent);
    if (spills || unfilled || left < 0 || right > 360.5) found.push(element.textContent.trim().slice(0, 40));
  }
  return found;
}

test.describe("in a French browser", () => {
  test.use({ locale: "fr-BE" });
  test("a link and the menu overrule it, and the choice is kept", async ({ player, page }) => {
    await player.open("#lang=rw");
    await expect(player.html).toHaveAttribute("lang", "rw");
    await expect(player.button("menu")).toHaveText(catalogue("rw")["action.menu"]);
    await player.press("menu");
    await page.locator("[name=language]").selectOption("pt");
    await expect(page.getByRole("dialog")).toContainText(catalogue("pt")["menu.language.more"]);
    await expect(page.locator("[name=language]")).toBeFocused();
    await player.reload();
    await expect(player.html).toHaveAttribute("lang", "pt");
    await page.evaluate(() => location.assign("#lang=en"));
    await expect(player.status).toHaveText("Your turn");
  });
});
