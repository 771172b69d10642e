// Whole games, clicked through and checked at every step against the JavaScript API.

import { readFileSync } from "node:fs";
import { Game, initSync } from "../../pkg/igisoro.js";
import { SCREENS } from "./support/browser.js";
import { expect, FULL, test } from "./support/fixtures.js";
import { link, picker, stopClock } from "./support/player.js";

initSync({ module: readFileSync(new URL("../../pkg/igisoro_bg.wasm", import.meta.url)) });

const ENDINGS = { "1-0": /^South wins! North has no pit/, "0-1": /^North wins! South has no pit/, "1/2-1/2": /draw/ };

async function playWholeGame(player, rules, seed) {
  const [game, pick, played] = [new Game(rules), picker(seed), []];
  const forced = /kubuguza|forced/.test(rules);
  await player.open(link({ rules }));
  while (game.result() === "*") {
    const legal = game.legalMoves();
    expect(await player.offered()).toEqual([...new Set(legal.map((move) => move.slice(0, 2)))].sort());
    const move = pick(legal);
    for (const step of [move.slice(0, 2), ...move.slice(2).replaceAll("x", forced ? "" : "x")]) {
      expect(await player.offered()).toContain(step);
      await player.press(step);
      if ((await player.hooks()).state === "busy") await player.press("d2");
      await player.settled();
    }
    game.play(move);
    played.push(move);
    expect(await player.hooks()).toMatchObject({ moves: played.join("."), result: game.result() });
    expect(await player.rows()).toBe(game.position().split(" ")[0]);
  }
  await expect(player.html).toHaveAttribute("data-state", "over");
  await expect(player.status).toHaveText(ENDINGS[game.result()]);
  expect(await player.offered()).toEqual([]);

  // Any sooner, it could be taken for the second half of a double tap.
  await player.page.waitForTimeout(350);
  await player.press("again");
  expect(await player.hooks()).toMatchObject({ state: "move", moves: "", result: "*" });
  await expect(player.status).toHaveText("North to move");
}

const RULES = ["igisoro", "kubuguza", "igisoro,resow=lap,reverse=off", "igisoro,capture=forced"];

for (const [index, [name, screen]] of Object.entries(SCREENS).entries()) {
  test.describe(name, () => {
    test.use(screen);
    for (let game = 0; game < (FULL ? 12 : Number(name === "upright")); game++) {
      const [rules, seed] = [RULES[(index + game) % RULES.length], 2 + index + 3 * game];
      test(`a whole game under ${rules}, seed ${seed}`, ({ player }) => playWholeGame(player, rules, seed));
    }
  });
}

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });
  test("a whole game, with every turn hurried", async ({ player, page }) => {
    test.skip(!FULL, "a whole game is slow");
    await stopClock(page);
    await playWholeGame(player, "igisoro", 100);
  });
});
