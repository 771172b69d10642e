// Shortens the names by which the wasm files import from the scripts and from one another. They would cost the first
// download 13 KB.

import { readFileSync, writeFileSync } from "node:fs";

/** What wasm-bindgen calls a function of the scripts. */
export const IMPORTED = /^__wbg_.*_[0-9a-f]{16}$/;
const [IMPORTS, EXPORTS] = [2, 7];

/** @param {number} number @returns {number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

/** @param {Buffer} wasm @param {string[]} names Those in one section, in order. @param {number} section @param {Record<string, string>} short */
function renameIn(wasm, section, names, short) {
  if (names.length === 0) return wasm;
  let [begin, at, size] = [0, 8, 0];
  do {
    begin = at + size;
    [at, size] = [begin + 1, 0];
    for (let shift = 0; shift === 0 || wasm[at - 1] > 127; shift += 7) size |= (wasm[at++] & 127) << shift;
  } while (wasm[begin] !== section);
  let rest = wasm.subarray(at, at + size);
  const pieces = names.flatMap((name) => {
    const long = sized(Buffer.from(name));
    const before = rest.subarray(0, rest.indexOf(long));
    rest = rest.subarray(before.length + long.length);
    return [before, sized(Buffer.from(short[name] ?? name))];
  });
  return Buffer.concat([
    wasm.subarray(0, begin + 1),
    sized(Buffer.concat([...pieces, rest])),
    wasm.subarray(at + size),
  ]);
}

/** @param {Buffer} wasm @param {"imports" | "exports"} kind */
const namesOf = (wasm, kind) => WebAssembly.Module[kind](new WebAssembly.Module(wasm)).map(({ name }) => name);

/**
 * @param {string[]} files Rewritten in place.
 * @param {string} whole The page's wasm before it was split. The scripts call its exports, so those keep their names.
 * @returns {Record<string, string>} The new names of the scripts' functions.
 */
export function shortenNames(files, whole) {
  const kept = namesOf(readFileSync(whole), "exports");
  const modules = files.map((file) => readFileSync(file));
  const exported = new Set(modules.flatMap((wasm) => namesOf(wasm, "exports")));
  const imported = new Set(modules.flatMap((wasm) => namesOf(wasm, "imports")));
  const long = [...imported].filter((name) => IMPORTED.test(name) || (exported.has(name) && !kept.includes(name)));
  const short = Object.fromEntries(long.map((name, index) => [name, `$${index.toString(36)}`]));
  modules.forEach((wasm, index) => {
    const renamed = renameIn(wasm, IMPORTS, namesOf(wasm, "imports"), short);
    writeFileSync(files[index], renameIn(renamed, EXPORTS, namesOf(wasm, "exports"), short));
  });
  return Object.fromEntries(Object.entries(short).filter(([name]) => IMPORTED.test(name)));
}
