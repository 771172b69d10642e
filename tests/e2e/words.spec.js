// Every message, in every language and about every kind of player, through the page's own formatter. No browser runs.

import { expect, test } from "@playwright/test";
import { CODES, catalogue } from "./support/catalogues.js";

const message = (key) => ({ key, values: [] });

const PLAYERS = {
  you: message("player.you"),
  friend: message("player.friend"),
  person: "Keza",
  level: message("level.2"),
  side: message("side.north"),
};

/** The messages that never name the reader, and so need no form for them. */
const NEVER_THE_READER = [
  // Only the computer.
  /^status\.(thinking|paused)$/,
  // Only the friend who is far away.
  /^(note\.drawAsked|refusal\.friendsTurn|action\.changeSeats|status\.(waiting|challenges))$/,
  /^waiting\.(game|again|takeBack|draw|begun)$/,
  /^live\.(invites(\.seats)?|watch\.seats|unconfirmed|timeIsUp|asksBack|asksAgain|granted|refusedBack|refusedDraw)$/,
  /^live\.(offline\.clock|clockWaits|claimWithdrawn|wentByLink(\.sealed)?|ownClock|friendsClock)$/,
  // Only two people at one device.
  /^action\.(countFor|peekFor)$/,
  // Only South and North.
  /^(pit|analysis|editor|import)\./,
];

let formatters = 0;

/** The formatter, with `entries` as its catalogue. It needs a page only while it loads them. */
async function formatter(code, entries) {
  globalThis.document = { documentElement: { lang: code }, querySelectorAll: () => [] };
  globalThis.ONE_FILE = false;
  globalThis.window = { earlyRequests: { [`messages/${code}.json`]: Response.json(entries) } };
  try {
    // Each has its own copy of the module, which keeps what it has loaded.
    const { loadMessages, text } = await import(`../../www/js/i18n/messages.js?copy=${formatters++}`);
    await loadMessages(code);
    return text;
  } finally {
    delete globalThis.document;
    delete globalThis.window;
  }
}

/** Each message said of each pair of players, with counts that reach every plural form. */
function* renderings(text, entries) {
  const kinds = Object.keys(PLAYERS);
  const pairs = kinds.flatMap((one) => kinds.filter((other) => other !== one).map((other) => [one, other]));
  for (const [key, entry] of Object.entries(entries)) {
    const names = JSON.stringify(entry).match(/(?<=\{)\w+(?=\})/g) ?? [];
    const values = Object.fromEntries(names.map((name) => [name, "x"]));
    for (const [player, opponent] of pairs) {
      for (const count of [0, 1, 2, 1_000_000]) {
        yield [key, text(key, { ...values, count, player: PLAYERS[player], opponent: PLAYERS[opponent] })];
      }
    }
  }
}

for (const code of CODES) {
  test(`${code} has a whole sentence for every kind of player`, async () => {
    // The reader's label fits no verb, so a sentence that takes it in lacks a form. The mark shows where it went.
    const entries = { ...catalogue(code), "player.you": "☞" };
    const friend = entries["player.friend"];
    const faults = new Set();
    for (const [key, words] of renderings(await formatter(code, entries), entries)) {
      if (key === "player.you") continue;
      if (words.includes("☞") && !NEVER_THE_READER.some((it) => it.test(key))) faults.add(`${key} needs you or toYou`);
      if (!words.trim() || /[{}]|undefined|\[object/.test(words)) faults.add(`${key} is not filled in: ${words}`);
      if (new RegExp(`[\\p{L},:]\\s${friend}`, "u").test(words)) faults.add(`${key} has a stray capital: ${words}`);
    }
    expect([...faults]).toEqual([]);
  });

  test(`${code} counts seeds, never cows`, () => {
    const counted = /\{(count|seeds)\} (cows|vaches|vacas)|inka \{(count|seeds)\}/;
    expect(Object.entries(catalogue(code)).filter(([, entry]) => counted.test(JSON.stringify(entry)))).toEqual([]);
  });
}

test("a sentence agrees with whoever it is about", async () => {
  const text = await formatter("en", catalogue("en"));
  const about = (key, role, values) => Object.values(PLAYERS).map((it) => text(key, { ...values, [role]: it }));
  expect(about("note.taking", "player", { pit: "g1" })).toEqual([
    "You lift g1.",
    "Your friend lifts g1.",
    "Keza lifts g1.",
    "Learner lifts g1.",
    "North lifts g1.",
  ]);
  expect(about("note.retreating", "opponent").slice(0, 3)).toEqual([
    "Ndakubye: you retreat.",
    "Ndakubye: your friend retreats.",
    "Ndakubye: Keza retreats.",
  ]);
});

test("a person's form may have plural forms of its own", async () => {
  const wins = {
    you: { one: "You win in one turn", other: "You win in {count} turns" },
    one: "{player} wins in one turn",
    other: "{player} wins in {count} turns",
  };
  const text = await formatter("en", { ...catalogue("en"), wins });
  const said = [PLAYERS.you, PLAYERS.level].flatMap((player) => [1, 3].map((count) => text("wins", { player, count })));
  expect(said).toEqual([
    "You win in one turn",
    "You win in 3 turns",
    "Learner wins in one turn",
    "Learner wins in 3 turns",
  ]);
});
