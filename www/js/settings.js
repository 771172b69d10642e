// What this device remembers between visits.

/** @typedef {{ speed?: string, level?: number, streak?: { level: number, run: number } }} Settings */

const KEY = "igisoro.settings";
const VERSION = 1;

export const SPEEDS = ["slow", "normal", "fast", "instant"];
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const FIRST_LEVEL = 2;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const stored = read();
/** Data from a later release is neither trusted nor overwritten. */
const newer = Number(stored.version) > VERSION;
/** @type {Settings} */
const settings = newer ? {} : stored;

/** @returns {Settings & { version?: unknown }} */
function read() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @returns {string} The speed that the player chose, or else the one that suits the device. */
export function speed() {
  return SPEEDS.find((name) => name === settings.speed) ?? (reducedMotion.matches ? "instant" : "normal");
}

/** @returns {number} The level last played against. */
export function lastLevel() {
  return LEVELS.find((level) => level === settings.level) ?? FIRST_LEVEL;
}

/** @returns {{ level: number, run: number }} */
export function lastStreak() {
  return { level: Number(settings.streak?.level), run: Number(settings.streak?.run) };
}

/** @param {Settings} changes */
export function remember(changes) {
  if (JSON.stringify({ ...settings, ...changes }) === JSON.stringify(settings)) return;
  Object.assign(settings, changes);
  try {
    if (!newer) localStorage.setItem(KEY, JSON.stringify({ ...settings, version: VERSION }));
  } catch {
    // Storage is blocked or full, so the change lasts for this visit alone.
  }
}
