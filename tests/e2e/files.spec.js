// Checks on the built files and the catalogue, which need no browser.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./support/server.js";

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

test("the wasm file uses no SIMD, nor anything else that Safari 15 lacks", () => {
  const wasm = readFileSync(join(ROOT, "dist/igisoro_bg.wasm"));
  const features = [
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
  ];
  const flags = ["--mvp-features", ...features.map((feature) => `--enable-${feature}`)];
  const validate = (flags) => () =>
    execFileSync("wasm-opt", ["-", ...flags, "-o", devNull], { input: wasm, stdio: "pipe" });
  expect(validate(flags)).not.toThrow();
  expect(validate(flags.slice(0, -1)), "the check notices a feature that is not allowed").toThrow();
});

test("the only words in the HTML are copies from the catalogue", () => {
  const texts = [
    ...read("www/index.html")
      .replace(/<!--.*?-->/gs, "")
      .matchAll(/<([^<>]+)>\s*([^<\s][^<]*)</g),
  ];
  expect(texts.length).toBe(5);
  for (const [, tag, words] of texts) expect(words).toBe(catalogue[tag.match(/data-text="(.+?)"/)[1]]);
});
