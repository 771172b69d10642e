// The stored games. Each has an item of its own, so that one tab's writing cannot undo another's.

import { erase, names, parse, readRaw, write } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} text The session, as Rust saved it.
 * @property {number} changed When, in milliseconds.
 * @property {boolean} over
 * @property {string} [id] The name of a game by link.
 */

export const GAME = "game.";

/** @param {string} key @returns {boolean} Whether anything is stored there, readable or not. */
export const isTaken = (key) => readRaw(GAME + key) !== undefined;

/** @param {string} key @param {string} [raw] @returns {Entry | undefined} */
export function entry(key, raw = readRaw(GAME + key)) {
  const value = parse(raw ?? "");
  if (typeof value !== "object" || typeof value.text !== "string") return undefined;
  return { key, text: value.text, changed: Number(value.changed) || 0, over: value.over === true, id: value.id };
}

/** @returns {string[]} */
export const keys = () => names().flatMap((name) => (name.startsWith(GAME) ? name.slice(GAME.length) : []));

/** @returns {Entry[]} Those that can be read, the latest first. */
export function entries() {
  return keys()
    .flatMap((key) => entry(key) ?? [])
    .sort((one, other) => other.changed - one.changed);
}

/** @param {Entry} entry @returns {boolean} Whether it will outlast the visit. */
export function storeGame({ key, ...value }) {
  return write(GAME + key, value);
}

/** @param {string} key */
export const deleteGame = (key) => erase(GAME + key);

/** @returns {string} */
export const newKey = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((key, part) => key + part.toString(36), "");
