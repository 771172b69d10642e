// The catalogues against each other and against the code.

import { CODES, catalogue, faultsOf, filesIn, read } from "./support/catalogues.js";
import { expect, test } from "./support/fixtures.js";
import { exercises } from "./support/player.js";
import { tour } from "./support/tour.js";

const english = catalogue("en");

/** The keys that are written out whole in the HTML, the scripts or the Rust. */
function keysInSources() {
  const scripts = filesIn("www/js/").filter((path) => path.endsWith(".js"));
  const rust = filesIn("src/").filter((path) => path.endsWith(".rs") && !path.startsWith("src/bin/"));
  const sources = ["www/index.html", "www/embed.html", "www/club.html", ...scripts, ...rust].map(read).join("\n");
  const matches = (pattern) => [...sources.matchAll(pattern)].map(([, key]) => key);

  const groups = new Set(Object.keys(english).map((key) => key.split(".")[0]));
  const likeKeys = matches(/"(\w+\.[\w.]*\w)(?<!\.js|\.wasm|\.html)"/g).filter((key) => groups.has(key.split(".")[0]));
  // This also finds a key whose whole group is missing.
  const asked = matches(/(?:\btext\(|Message::new\(|data-text=|data-label=)"([\w.]+)"(?! in )/g);
  const underCheckboxes = matches(/\bcheckbox\(\s*"([\w.]+)"/g).map((key) => `${key}.more`);
  return [...likeKeys, ...asked, ...underCheckboxes];
}

/** Each lesson has a title, and each step has words for before and after. Two are games, with no steps. */
function keysOfLessons() {
  const steps = exercises("lessons").map(([step]) => `lesson.${step}`);
  const titles = steps.map((key) => key.replace(/\.\d.*/, ""));
  return [...titles, "lesson.game", "lesson.challenge", ...steps, ...steps.map((key) => `${key}.done`)];
}

/** The keys that the page looks up on a tour of its screens. This finds those that it puts together as it runs. */
async function keysOnTour(player) {
  const { page } = player;
  await page.addInitScript(() => {
    const json = Response.prototype.json;
    window.lookedUp = new Set();
    Response.prototype.json = async function () {
      if (!this.url.includes("/messages/")) return json.call(this);
      return new Proxy(await json.call(this), {
        get(entries, key) {
          // `await` asks every value for its `then`.
          if (key !== "then") window.lookedUp.add(key);
          return entries[key];
        },
      });
    };
  });

  const keys = [];
  await tour(player, async (screen) => {
    // Only the chosen level is described.
    if (screen === "ladder") {
      for (const level of await page.locator("[name=level]").all()) await level.check();
    }
    keys.push(...(await page.evaluate(() => [...window.lookedUp])));
  });
  return keys;
}

test("every key that is used is in the catalogue, and every key in it is used", async ({ player }) => {
  const used = new Set([...keysInSources(), ...keysOfLessons(), ...(await keysOnTour(player))]);
  const missing = [...used].filter((key) => !(key in english));
  const unused = Object.keys(english).filter((key) => !used.has(key));
  expect({ missing, unused }).toEqual({ missing: [], unused: [] });
});

test("there is a catalogue for each language that is offered, and for no other", () => {
  expect(filesIn("www/messages/")).toEqual(CODES.map((code) => `www/messages/${code}.json`).sort());
});

for (const code of CODES) {
  test(`${code} has every key, with the same placeholders`, () => {
    expect(faultsOf(code)).toEqual([]);
  });
}

test("a translator's slip is named by its language, its key and what broke", () => {
  const whole = (line) => read("www/messages/rw.json").replace(/"hint\.reversal": .*/, line);
  const number = whole("@@").split("@@")[0].split("\n").length;
  const unreadable = `cannot be read at line ${number}, near "hint.reversal"`;
  for (const [line, fault] of [
    ['"hint.reversal": "{umubare}",', '"hint.reversal": {count} is missing. {umubare} is not a placeholder'],
    ['"hint.reversal": "{count",', "{count} is missing. A { or } has lost its partner. The English is: One move"],
    ['"hint.reversal": { "one": "Kamwe" },', '"hint.reversal", form "other": The sentence is missing'],
    ['"hint.reversal": { "rimwe": "Kamwe", "other": "{count}" },', '"rimwe" is no form'],
    ["", '"hint.reversal" is missing'],
    ['"hint.reversal": "{count}"', unreadable],
    ['"hint.reversal": "{count},', unreadable],
    ['"hint.reversal": "Vuga "ndahise" {count}",', unreadable],
    ['"hint.reversal": “{count}”,', unreadable],
  ]) {
    const [first] = faultsOf("rw", whole(line));
    expect(first).toContain("Ikinyarwanda (www/messages/rw.json)");
    expect(first).toContain(fault);
  }
});

test("every button that Rust offers for a screen names one in the list of screens", () => {
  const views = filesIn("src/view/").map(read).join("\n");
  const offered = Array.from(views.matchAll(/Offer::screen\(\s*"(\w+)"/g), ([, name]) => name);
  const list = read("www/js/app/screens.js");
  const listed = [...list.match(/AT_HAND = \{(.*?)\}/s)[1].match(/\w+/g), ...list.match(/(?<=^ {2}")\w+(?=",$)/gm)];
  expect(offered).toContain("review");
  expect(offered.filter((name) => !listed.includes(name))).toEqual([]);
});
