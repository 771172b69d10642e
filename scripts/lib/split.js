// Splits the page's wasm in three: what a first visit can reach with no screen open, live play, and the rest.

import { readFileSync, writeFileSync } from "node:fs";
import { listFolder, run } from "./files.js";

/** What src/later.rs marks, and the spelling of numbers and text for the error about a damaged stored item. */
const LATER = /^igisoro::later::(later|when_live)::|::fmt::float::|::escape_debug/;
const LIVE = /^igisoro::later::when_live::/;
const NAME = String.raw`\$(?:"([^"]+)"|([^\s()]+))`;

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

/** @param {string} code @param {string} pattern @returns {string[]} */
const namesIn = (code, pattern) =>
  [...code.matchAll(new RegExp(pattern, "g"))].map(([, quoted, plain]) => quoted ?? plain);

/**
 * @param {string} text A disassembled module.
 * @param {(exported: string) => boolean} isRoot
 * @param {RegExp} mark
 * @returns {string[]} The functions that those exports lead to only through a marked one, or not at all.
 */
function functionsBeyond(text, isRoot, mark) {
  const [head, ...bodies] = text.split(/^ \(func (?=\$)/m);
  const calls = new Map(
    bodies.map((body) => [namesIn(body, `^${NAME}`)[0], namesIn(body, `\\((?:call|ref\\.func) ${NAME}`)]),
  );
  // Whatever is in a table may be called from anywhere.
  const roots = head.split("\n").filter((line) => {
    const exported = /^ \(export "(\w+)"/.exec(line)?.[1];
    return exported ? isRoot(exported) : /^ \((elem|start) /.test(line);
  });
  const reached = new Set(namesIn(roots.join("\n"), NAME));
  for (const name of reached) for (const called of calls.get(name) ?? []) if (!mark.test(called)) reached.add(called);
  return [...calls.keys()].filter((name) => !reached.has(name));
}

/** @param {string} wasm @param {string[]} functions @param {string} part */
function moveOut(wasm, functions, part) {
  writeFileSync(`${part}.txt`, functions.join("\n"));
  const options = [`--split-funcs=@${part}.txt`, "--no-placeholders", "--import-namespace=page", "--debuginfo"];
  run("wasm-split", [wasm, ...options, "-o1", wasm, "-o2", part]);
}

/** @param {string} wasm With its functions' names. It becomes the first part. @param {string} later @param {string} live */
export function split(wasm, later, live) {
  const [text, scripts] = [run("wasm-dis", [wasm]), firstScripts()];
  const beyondFirst = functionsBeyond(text, (name) => isCalled(name, scripts), LATER);
  const beyondLater = functionsBeyond(text, (name) => !name.startsWith("match_"), LIVE);
  moveOut(wasm, beyondFirst, later);
  moveOut(
    later,
    beyondLater.filter((name) => beyondFirst.includes(name)),
    live,
  );
}
