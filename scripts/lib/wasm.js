// Compiles the site's two wasm files, and generates their JavaScript bindings and types.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, readFolder } from "./files.js";

/** The "imports" in package.json point here. */
const BINDINGS = "target/bindings";
const TARGET = "wasm32-unknown-unknown";
/** The cargo features, each of which gives one file. */
const NAMES = ["page", "worker"];
/** The same WebAssembly features as Cargo.toml allows wasm-pack. */
const OPTIMISE = "-O2 --enable-bulk-memory --enable-nontrapping-float-to-int --strip-target-features --strip-producers";

/** @param {string} program @param {string[]} words @returns {string} Its output. */
const run = (program, words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** @param {string} name @param {boolean} release */
function compile(name, release) {
  // Cargo does no link-time optimisation for a target that is also an `rlib`, which would cost the download 17 KB.
  const library = ["--lib", "--crate-type=cdylib", "--no-default-features", `--features=${name}`];
  run("cargo", ["rustc", ...library, `--target=${TARGET}`, `--profile=${release ? "site" : "dev"}`]);
  const { target_directory } = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const compiled = join(target_directory, TARGET, release ? "site" : "debug", "igisoro.wasm");
  const output = [`--out-dir=${BINDINGS}`, `--out-name=${name}`];
  run("wasm-bindgen", [compiled, "--target=web", "--omit-default-module-path", ...output]);
  const wasm = `${BINDINGS}/${name}_bg.wasm`;
  if (release) run("wasm-opt", [wasm, ...OPTIMISE.split(" "), "-o", wasm]);
}

/**
 * @param {boolean} release
 * @returns {import("./files.js").Files}
 */
export function buildWasm(release) {
  // Cargo keeps one build of a `cdylib` whatever its features, so it would compile both again after any change.
  const sources = readFolder("src").filter(([name]) => !name.startsWith("bin/"));
  const settings = ["Cargo.toml", "Cargo.lock", "scripts/lib/wasm.js"].map((name) => readFileSync(name));
  const compiler = [run("rustc", ["--version"]), process.env.RUSTFLAGS ?? "", String(release)];
  const [inputs, lastInputs] = [digest(...sources.flat(), ...settings, ...compiler), `${BINDINGS}/inputs.sha256`];
  if (!existsSync(lastInputs) || readFileSync(lastInputs, "utf8") !== inputs) {
    rmSync(lastInputs, { force: true });
    for (const name of NAMES) compile(name, release);
    writeFileSync(lastInputs, inputs);
  }
  return NAMES.map((name) => [`${name}.wasm`, readFileSync(`${BINDINGS}/${name}_bg.wasm`)]);
}
