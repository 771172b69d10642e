// The catalogues against each other and against the code. These need no browser.

import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import { CODES, CORE, catalogue, FOLDERS, filesIn, read, SHARED } from "./support/catalogues.js";
import { exercises } from "./support/player.js";

const english = Object.assign({}, ...FOLDERS.map((folder) => catalogue(folder, "en")));
const keysIn = (folder) => (FOLDERS.includes(folder) ? Object.keys(catalogue(folder, "en")) : []);
const feature = (name) => `www/js/features/${name}/`;

/** Rust says the keys in these groups only while a screen is open, and their titles and any others at any time. */
const RUST_GROUPS = {
  analysis: feature("analysis"),
  arranging: feature("arranging"),
  drill: feature("drill"),
  editor: feature("set-up"),
  end: feature("menu"),
  exercise: SHARED,
  help: feature("help"),
  import: feature("saved-games"),
  lesson: feature("lessons"),
  live: feature("live"),
  new: feature("new-game"),
  phrase: feature("live"),
  puzzles: feature("puzzles"),
  review: feature("review"),
  sent: SHARED,
  wrong: SHARED,
};

const RUST_KEYS = { "lessons.place": feature("lessons") };

/** The keys that are put together at run time, by the folder whose code does so. */
function builtKeys() {
  const each = (prefix, ...lists) =>
    lists.reduce((keys, list) => keys.flatMap((key) => list.split(" ").map((part) => `${key}.${part}`)), [prefix]);
  const steps = exercises("lessons").map(([key]) => `lesson.${key}`);
  // The page shows whatever is under these.
  const all = (pattern) => Object.keys(english).filter((key) => pattern.test(key));
  return {
    [CORE]: [...each("level", "1 2 3 4 5 6 7 8"), ...all(/^term\./)],
    [SHARED]: each("grade", "inaccuracy mistake blunder"),
    [feature("about")]: [
      ...each("about", "history customs rules omweso solved words sources"),
      ...all(/^about\.\w+\.\d/),
    ],
    [feature("help")]: each("help", "sow relay capture pass reverse win ends tips", "title"),
    [feature("lessons")]: [...steps.flatMap((key) => [key, `${key}.done`, key.replace(/\.\d+$/, "")]), "lesson.game"],
    [feature("settings")]: [
      ...each("settings", "speed speed.slow speed.normal speed.fast speed.instant ground ground.wood ground.earth"),
      ...each("settings", "sound turned facing", "more"),
      "keys.shortcuts.more",
    ],
    [feature("new-game")]: [
      ...each("level", "1 2 3 4 5 6 7 8", "more"),
      ...each("new", "friend.here friend.here.more friend.away friend.away.more watch.more balanced.more"),
      ...each("new.preset", "igisoro igisoro.more kubuguza kubuguza.more omweso omweso.more"),
      ...each("new", "seeds.inner seeds.outer seeds.arranged opening.none reverse.left heads heads.off heads.win"),
      ...each("new", "capture capture.optional capture.forced resow resow.turn resow.lap"),
      ...each("new", "opening opening.full opening.short reverse reverse.on reverse.off"),
      ...each("ways", "series together eye blind boards coach", "more"),
    ],
    [feature("saved-games")]: each("savedGames", "all unfinished finished"),
    [feature("set-up")]: each("editor", "more fewer clear reset swap"),
  };
}

/** The modules that run with no screen open: the main one, and all that it imports. */
function firstScreenModules() {
  const found = new Set(["www/js/app/main.js"]);
  for (const path of found) {
    for (const [, name] of read(path).matchAll(/^import [^;]*"(\.[^"]+)";/gm)) found.add(posix.join(path, "..", name));
  }
  return found;
}

/** Each key that the code names, with the folder whose catalogue is sure to be loaded at that point. */
function uses() {
  const groups = [...new Set(Object.keys(english).map((key) => key.split(".")[0]))].join("|");
  const pattern = new RegExp(`"(title|(?:${groups})\\.(?!js"|wasm")[\\w.]*\\w)"`, "g");
  const named = (path) => [...read(path).matchAll(pattern)].map(([, key]) => key);
  const firstScreen = firstScreenModules();
  const folderOf = (path) => /^.*features\/[^/]+\//.exec(path)?.[0] ?? (firstScreen.has(path) ? CORE : SHARED);
  const scripts = filesIn("www/js/").filter((path) => path.endsWith(".js"));
  const rust = filesIn("src/").filter((path) => path.endsWith(".rs") && !path.startsWith("src/bin/"));
  return [
    ...named("www/index.html").map((key) => [key, CORE]),
    ...scripts.flatMap((path) => named(path).map((key) => [key, folderOf(path)])),
    ...rust
      .flatMap(named)
      .map((key) => [key, RUST_KEYS[key] || (!key.endsWith(".title") && RUST_GROUPS[key.split(".")[0]]) || CORE]),
    ...Object.entries(builtKeys()).flatMap(([folder, keys]) => keys.map((key) => [key, folder])),
  ];
}

test("the code names every key, and no other, and each stands in one catalogue", () => {
  expect([...new Set(uses().map(([key]) => key))].sort()).toEqual(FOLDERS.flatMap(keysIn).sort());
});

test("each key is loaded wherever it is named, and no sooner than it must be", () => {
  const all = uses();
  const misplaced = FOLDERS.flatMap((folder) =>
    keysIn(folder).flatMap((key) => {
      const users = new Set(all.filter(([used]) => used === key).map(([, user]) => user));
      const home = users.has(CORE) ? CORE : users.size > 1 ? SHARED : [...users][0];
      return !home || home === folder ? [] : `${key} belongs in ${home}messages`;
    }),
  );
  expect(misplaced).toEqual([]);
});

test("each catalogue comes in every language that is offered, and no other", () => {
  for (const folder of FOLDERS) {
    expect(filesIn(`${folder}messages/`)).toEqual(CODES.map((code) => `${folder}messages/${code}.json`).sort());
  }
});

/** What each form may leave out, since the form itself says it. */
const IMPLIED = { you: ["player"], toYou: ["opponent"], one: ["count"], many: [], few: [], other: [] };
const placeholders = (words, implied) =>
  [...new Set(words.match(/(?<=\{)\w+(?=\})/g))].filter((name) => !implied.includes(name)).sort();

/** Each sentence of an entry, with the forms that lead to it. A missing `other` is an empty sentence. */
const formsOf = (entry, path = []) =>
  typeof entry === "string"
    ? [[path, entry]]
    : Object.entries({ other: "", ...entry }).flatMap(([form, inner]) => formsOf(inner, [...path, form]));

for (const code of CODES) {
  test(`${code} has every key, with the same placeholders`, () => {
    for (const folder of FOLDERS) expect(Object.keys(catalogue(folder, code)).sort()).toEqual(keysIn(folder).sort());
    const own = Object.assign({}, ...FOLDERS.map((folder) => catalogue(folder, code)));
    const faults = Object.entries(own).flatMap(([key, entry]) =>
      formsOf(entry).flatMap(([path, words]) => {
        const implied = path.flatMap((form) => IMPLIED[form]);
        const model = [...path, "other", "other"].reduce((it, form) => it[form] ?? it.other ?? it, english[key]);
        return words && `${placeholders(words, implied)}` === `${placeholders(model, implied)}` ? [] : `${key} ${path}`;
      }),
    );
    expect(faults).toEqual([]);
  });
}
