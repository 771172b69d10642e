// Splits the page's wasm in two: what a first visit can reach with no screen open, and the rest.

import { readFileSync, writeFileSync } from "node:fs";
import { listFolder, run } from "./files.js";

/** What src/later.rs marks, and the spelling of numbers and text for the error about a damaged stored item. */
const MARKED = /^igisoro::later::later::|::fmt::float::|::escape_debug/;

/** The scripts that run with no screen open. */
export const firstScripts = () =>
  listFolder("www/js")
    .filter((name) => /^(?!features\/|ui\/).+\/.+\.js$/.test(name))
    .map((name) => readFileSync(`www/js/${name}`, "utf8"))
    .join("");

/**
 * A method is exported as `table_openLink`, and called as `table.openLink(`.
 * @param {string} name
 * @param {string} scripts
 */
function isCalled(name, scripts) {
  const [, type, method] = /^([a-z]+)_(\w+)$/.exec(name) ?? [];
  return !type || new RegExp(method === "new" ? `new ${type}\\(` : `${type}\\.${method}\\(`, "i").test(scripts);
}

/** @param {string} wasm @returns {string[]} The functions that only a screen leads to. */
function laterFunctions(wasm) {
  const text = run("wasm-dis", [wasm]);
  const namesIn = (/** @type {string} */ code, /** @type {RegExp} */ pattern) =>
    [...code.matchAll(pattern)].map(([, quoted, plain]) => quoted ?? plain);
  const NAME = String.raw`\$(?:"([^"]+)"|([^\s()]+))`;
  const [head, ...bodies] = text.split(/^ \(func (?=\$)/m);
  const calls = new Map(
    bodies.map((body) => [
      namesIn(body, new RegExp(`^${NAME}`, "g"))[0],
      namesIn(body, new RegExp(`\\((?:call|ref\\.func) ${NAME}`, "g")),
    ]),
  );
  const scripts = firstScripts();
  // Whatever is in a table may be called from anywhere.
  const roots = head.split("\n").filter((line) => {
    const exported = /^ \(export "(\w+)"/.exec(line)?.[1];
    return exported ? isCalled(exported, scripts) : /^ \((elem|start) /.test(line);
  });
  const first = new Set(namesIn(roots.join("\n"), new RegExp(NAME, "g")));
  for (const name of first) for (const called of calls.get(name) ?? []) if (!MARKED.test(called)) first.add(called);
  return [...calls.keys()].filter((name) => !first.has(name));
}

/** @param {string} wasm With its functions' names. It becomes the first part. @param {string} second */
export function split(wasm, second) {
  const list = `${second}.txt`;
  writeFileSync(list, laterFunctions(wasm).join("\n"));
  const options = [`--split-funcs=@${list}`, "--no-placeholders", "--import-namespace=page"];
  run("wasm-split", [wasm, ...options, "-o1", wasm, "-o2", second]);
}
