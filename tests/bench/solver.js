// How many positions of middling games the solver settles in a second, natively and in the browser.

import { execFileSync } from "node:child_process";
import { picker } from "../e2e/support/player.js";
import { NATIVE, openPackage } from "./speed.js";

const [GAMES, SAMPLE, TIME] = [400, 500, 1000];

/** Runs in the page: each game's positions after four random turns, between two levels from 2 to 6. */
async function playGames(draws) {
  const { Game } = await import("./igisoro.js");
  return draws.flatMap((numbers, seed) => {
    const [game, positions] = [new Game(), []];
    for (const number of numbers.slice(2)) game.play(game.legalMoves().at(number % game.legalMoves().length));
    while (game.result() === "*" && positions.length < 400) {
      positions.push(game.position());
      game.play(game.best({ level: 2 + (numbers[positions.length % 2] % 5), seed }).move);
    }
    return positions;
  });
}

export async function measureSolver(browser) {
  const [page, pick, numbers] = [await openPackage(browser), picker(1), [...Array(840).keys()]];
  const draws = Array.from({ length: GAMES }, () => Array.from({ length: 6 }, () => pick(numbers)));
  const all = await page.evaluate(playGames, draws);
  const sample = Array.from({ length: SAMPLE }, () => pick(all));
  const solvers = {
    // A process for each, so that none gains by another's work.
    native: (input) => execFileSync(NATIVE, ["solve", "--time", TIME], { input, encoding: "utf8" }).split(/\s/)[0],
    package: (position) =>
      page.evaluate(
        async ([position, time]) => new (await import("./igisoro.js")).Game(null, position).solve({ time }).result,
        [position, TIME],
      ),
  };
  const settled = { native: 0, package: 0 };
  for (const position of sample) {
    const [native, packaged] = [solvers.native(position), await solvers.package(position)];
    if (![native, packaged].includes("unknown") && native !== packaged) throw new Error(`they differ on ${position}`);
    settled.native += native !== "unknown";
    settled.package += packaged !== "unknown";
  }
  console.log(`\nsettled in ${TIME} ms, of ${SAMPLE} positions drawn from the ${all.length} of ${GAMES} games`);
  for (const [name, count] of Object.entries(settled))
    console.log(`  ${name}: ${((100 * count) / SAMPLE).toFixed(1)}%`);
  const memory = async () => {
    const { default: init, Game } = await import("./igisoro.js");
    for (const game = new Game(null, null); game.result() === "*"; ) game.play(game.best({ level: 8 }).move);
    return (await init()).memory.buffer.byteLength / 2 ** 20;
  };
  console.log(`  wasm memory after that and a game at level 8: ${(await page.evaluate(memory)).toFixed(1)} MB`);
  await page.close();
}
