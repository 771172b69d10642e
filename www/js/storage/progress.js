// The lessons and puzzles that the player has finished.

import { read, write } from "./storage.js";

/** @typedef {"lessons" | "puzzles"} Kind */

/** @param {unknown} value @returns {string[]} */
const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {Kind} kind @returns {Set<string>} */
export const finished = (kind) => new Set(asList(read("progress")[kind]));

/** Adds to what is stored, and takes nothing away. @param {Partial<Record<Kind, unknown>>} more */
export function mergeProgress(more) {
  const both = (/** @type {Kind} */ kind) => [...new Set([...finished(kind), ...asList(more[kind])])];
  write("progress", { ...read("progress"), lessons: both("lessons"), puzzles: both("puzzles") });
}
