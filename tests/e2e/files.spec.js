// Checks on the built files and the catalogue, which need no browser.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT, releaseFolder } from "./support/server.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const catalogue = JSON.parse(read("www/messages/en.json"));

test("the package works in Node, outside the checkout", () => {
  const folder = mkdtempSync(join(tmpdir(), "igisoro-"));
  cpSync(join(ROOT, "pkg"), folder, { recursive: true });
  const program = `
    import { readFileSync } from "node:fs";
    import { Game, initSync, perft } from "./igisoro.js";
    initSync({ module: readFileSync("igisoro_bg.wasm") });
    const game = new Game();
    const [first] = game.play("D2");
    let refusal;
    try { game.play("d2"); } catch (error) { refusal = error instanceof Error && error.message; }
    console.log(JSON.stringify([first, refusal, game.position(), game.result(), game.legalMoves().length, perft(6, "igisoro")]));`;
  const output = execFileSync("node", ["--input-type=module", "--eval", program], { cwd: folder });
  rmSync(folder, { recursive: true });
  expect(JSON.parse(output)).toEqual([
    { kind: "lift", pit: "d2", seeds: 4 },
    "d2 is South's pit, and North is to move",
    "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/5,5,5,0,4,4,4,4/1,0,0,0,0,0,0,0 n 1 1",
    "*",
    8,
    207284,
  ]);
  expect(read("pkg/igisoro.d.ts")).toContain("play(move: string): TurnEvent[];");
});

test("the Node example plays a game to its end and finds a proof", () => {
  const output = execFileSync("node", [join(ROOT, "docs/examples/play.js")], { encoding: "utf8" });
  expect(output).toMatch(/^moves:( [a-h][1-4][xprn]*)+\nresult: (1-0|0-1)\nfirst proof, at turn \d+: a (win|loss) /);
});

const built = (name) => readFileSync(join(releaseFolder(), name));

test("every file but the pages and four others has the release in its address", () => {
  const pages = ["club.html", "embed.html", "igisoro-club.html", "igisoro.html", "index.html"];
  const expected = [...pages, "manifest.json", "preview.jpg", "relays.json", "sw.js"];
  const others = readdirSync(join(ROOT, "dist")).filter((name) => !releaseFolder().endsWith(name));
  expect(others.sort()).toEqual(expected);
});

test("the weights and the explorer are in the worker's wasm file, and not in the page's", () => {
  for (const name of ["weights.bin", "explorer.txt"]) {
    const data = readFileSync(join(ROOT, "src/engine", name));
    // wasm-opt leaves out runs of zeros, so only pieces can be found.
    const pieces = [1, 2, 3, 4, 5].map((sixth) => data.subarray(Math.floor((sixth * data.length) / 6)).subarray(0, 32));
    const holds = (file) => pieces.some((piece) => built(file).includes(piece));
    expect([holds("worker.wasm"), holds("page.wasm")], name).toEqual([true, false]);
  }
});

test("the package has the public API and nothing of the page's", () => {
  const names = read("pkg/igisoro.d.ts").match(/(?<=^export (class|function) )\w+/gm);
  expect(names.sort()).toEqual(["Game", "initSync", "perft"]);
});

test("the wasm files use no SIMD, and only the features that the build names", () => {
  const features = [
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
  ];
  const flags = ["--mvp-features", ...features.map((feature) => `--enable-${feature}`)];
  const validate = (name, flags) => () =>
    execFileSync("wasm-opt", ["-", ...flags, "-o", devNull], { input: built(name), stdio: "pipe" });
  for (const name of ["page.wasm", "worker.wasm"]) expect(validate(name, flags)).not.toThrow();
  expect(validate("page.wasm", flags.slice(0, -1)), "the check notices a feature that is not allowed").toThrow();
});

test("the only words in the HTML are copies from the catalogue", () => {
  const texts = [
    ...read("www/index.html")
      .replace(/<!--.*?-->/gs, "")
      .matchAll(/<([^<>]+)>\s*([^<\s][^<]*)</g),
  ];
  expect(texts.length).toBe(7);
  for (const [, tag, words] of texts) expect(words).toBe(catalogue[tag.match(/data-text="(.+?)"/)[1]]);
});
