// What this device remembers between visits.

import { read, write } from "./storage.js";

/**
 * @typedef {object} Settings
 * @property {string} [speed]
 * @property {string} [language]
 * @property {string} [ground] "earth", or else the board is of wood.
 * @property {boolean} [muted]
 * @property {boolean} [facing] Whether the far player's words are turned towards them.
 * @property {boolean} [noShortcuts] Whether keys that are single characters are left alone.
 * @property {number} [level] The one last played against.
 * @property {{ level: number, run: number }} [streak]
 * @property {number} [backedUp] When, in milliseconds.
 * @property {number} [finished] The games finished since then.
 */

export const SPEEDS = ["slow", "normal", "fast", "instant"];
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const FIRST_LEVEL = 2;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Read afresh each time, since another tab may have changed them. @returns {Settings} */
export const settings = () => read("settings");

/** @returns {string} The speed that the player chose, or else the one that suits the device. */
export function speed() {
  const chosen = settings().speed;
  return SPEEDS.find((name) => name === chosen) ?? (reducedMotion.matches ? "instant" : "normal");
}

/** @returns {number} */
export function lastLevel() {
  const chosen = settings().level;
  return LEVELS.find((level) => level === chosen) ?? FIRST_LEVEL;
}

/** @param {Settings} changes */
export function remember(changes) {
  write("settings", { ...settings(), ...changes });
}
