// Compiles the site's wasm files, and generates their JavaScript bindings and types.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";

/** The "imports" in package.json point here. */
const BINDINGS = "target/bindings";
const TARGET = "wasm32-unknown-unknown";
/** The cargo features, each of which gives one file. */
const FEATURES = ["page", "worker", "club"];
/** The same WebAssembly features as Cargo.toml allows wasm-pack. */
const WASM_OPT_FLAGS = [
  "-O2",
  // Like functions then stand together, which gzip rewards.
  "--reorder-functions-by-name",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--strip-target-features",
  "--strip-producers",
  "--strip-debug",
];

/** @param {string} program @param {string[]} words */
const run = (program, words) => execFileSync(program, words, { stdio: "inherit" });

/** @param {string} output @param {string[]} inputs */
const isNewer = (output, inputs) =>
  existsSync(output) && inputs.every((input) => statSync(output).mtimeMs > statSync(input).mtimeMs);

/** @param {string} feature @param {boolean} release @returns {string} The path of the finished file. */
function build(feature, release) {
  // Cargo keeps one build of a `cdylib` in a folder, whatever its features, so each feature has its own folder,
  // unless nothing will be built again.
  const folder = `target/${process.env.IGISORO_BUILD_ONCE ? "once" : feature}`;
  run("cargo", [
    "rustc",
    "--lib",
    // Cargo does no link-time optimisation for a library that is also an `rlib`.
    "--crate-type=cdylib",
    "--no-default-features",
    `--features=${feature}`,
    `--target=${TARGET}`,
    `--target-dir=${folder}`,
    `--profile=${release ? "site" : "dev"}`,
  ]);
  const compiled = `${folder}/${TARGET}/${release ? "site" : "debug"}/igisoro.wasm`;

  run("wasm-bindgen", [
    compiled,
    "--target=web",
    "--omit-default-module-path",
    `--out-dir=${BINDINGS}`,
    `--out-name=${feature}`,
  ]);
  const bound = `${BINDINGS}/${feature}_bg.wasm`;
  if (!release) return bound;

  // wasm-opt takes many seconds, which a change to a script or a style should not have to wait for.
  const optimised = `${folder}/${feature}.optimised.wasm`;
  if (!isNewer(optimised, [compiled, "scripts/lib/wasm.js", "package-lock.json"])) {
    run("wasm-opt", [bound, ...WASM_OPT_FLAGS, "-o", optimised]);
  }
  return optimised;
}

/**
 * @param {boolean} release
 * @returns {import("./files.js").Files}
 */
export function buildWasm(release) {
  return FEATURES.map((feature) => [`${feature}.wasm`, readFileSync(build(feature, release))]);
}
