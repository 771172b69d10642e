// The catalogue's keys that are in use.

import { catalogue, filesIn, read } from "./catalogues.js";
import { exercises } from "./player.js";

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
  const asked = matches(/(?:\btext\(|Message::new\(|data-text=|data-label=)"([\w.]+)"/g);
  const underCheckboxes = matches(/\bcheckbox\(\s*"([\w.]+)"/g).map((key) => `${key}.more`);
  return [...likeKeys, ...asked, ...underCheckboxes];
}

/** Each lesson has a title, and each step has words for before and after. Two are games, with no steps. */
function keysOfLessons() {
  const steps = exercises("lessons").map(([step]) => `lesson.${step}`);
  const titles = steps.map((key) => key.replace(/\.\d.*/, ""));
  return [...titles, "lesson.game", "lesson.challenge", ...steps, ...steps.map((key) => `${key}.done`)];
}

/** Makes the page note in `window.lookedUp` each key that it looks up. That finds those that it puts together as it runs. */
export function noteKeys(page) {
  return page.addInitScript(() => {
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
}

/** @param {string[]} lookedUp */
export function strayKeys(lookedUp) {
  const used = new Set([...keysInSources(), ...keysOfLessons(), ...lookedUp]);
  const missing = [...used].filter((key) => !(key in english));
  const unused = Object.keys(english).filter((key) => !used.has(key));
  return { missing, unused };
}
