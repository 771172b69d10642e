// The page's wasm, in three parts: the first, what only a screen or a stored game needs, and live play.

import init, { setMissingParts } from "#page";
import { names, readRaw } from "../storage/local.js";
import { fetchFile, once } from "./files.js";
import { place } from "./history.js";

const LIVE_CODE = "features/live/live.wasm";
/** Every saved live game has this in its text. */
const LIVE_MARK = "&relayed=1&";

export const loadFirstCode = () =>
  once(
    "page.wasm",
    async () => {
      const page = await init({ module_or_path: fetchFile("page.wasm") });
      setMissingParts(2);
      return page;
    },
    Infinity,
  );

/**
 * A part shares the memory of the one before it, and fills the gaps in that one's table of functions.
 * @param {string} name
 * @param {() => Promise<object>} loadEarlier
 * @param {number} missing How many parts come after it.
 * @param {number} [patience]
 */
const loadPart = (name, loadEarlier, missing, patience) =>
  once(
    name,
    async () => {
      const [bytes, earlier] = await Promise.all([fetchFile(name).then((it) => it.arrayBuffer()), loadEarlier()]);
      const { instance } = await WebAssembly.instantiate(bytes, { page: { ...earlier } });
      setMissingParts(missing);
      return instance.exports;
    },
    patience,
  );

/** @param {number} [patience] */
const loadSecondPart = (patience) => loadPart("later.wasm", loadFirstCode, 1, patience);

/** @param {number} [patience] */
export const loadLiveCode = (patience) => loadPart(LIVE_CODE, () => loadSecondPart(patience), 0, patience);

/**
 * All that it takes to read what this device has stored.
 * @param {number} [patience]
 * @param {string} [more] Saved games from elsewhere, which are about to be read too.
 */
export function loadLaterCode(patience, more) {
  const texts = [more, place.bookmark?.text, ...names().map(readRaw)];
  return texts.some((it) => `${it}`.includes(LIVE_MARK)) ? loadLiveCode(patience) : loadSecondPart(patience);
}
