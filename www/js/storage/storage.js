// This site's share of localStorage. Whatever it cannot take is kept in memory for the visit.

/** Each copy of the game on a host has its own. */
export const PREFIX = `igisoro:${new URL(".", location.href).pathname}:`;
export const VERSION = 1;

/** @type {Map<string, string>} */
const inMemory = new Map();
/** The names whose stored data must not be overwritten. @type {Set<string>} */
const untouchable = new Set();

/** What was found unreadable in this visit. @type {Set<"damaged" | "newer">} */
export const troubles = new Set();

/** @param {string} name @returns {string | undefined} */
export function readRaw(name) {
  try {
    return inMemory.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string} raw @returns {boolean} Whether it will outlast the visit. */
export function writeRaw(name, raw) {
  inMemory.set(name, raw);
  if (untouchable.has(name)) return false;
  try {
    localStorage.setItem(PREFIX + name, raw);
    return inMemory.delete(name);
  } catch {
    return false;
  }
}

/** @param {string} name */
export function erase(name) {
  inMemory.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** @returns {string[]} */
export function names() {
  const found = new Set(inMemory.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...found];
}

/** @returns {boolean} Whether everything is now stored, after another try at what was not. */
export function flush() {
  return [...inMemory].every(([name, raw]) => untouchable.has(name) || writeRaw(name, raw));
}

/** @param {() => void} listener Called when another tab stores something. */
export function onForeignWrite(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener());
}

/** @param {string} raw @returns {Record<string, any> | "damaged" | "newer"} */
export function parse(raw) {
  try {
    const value = JSON.parse(raw);
    return value.version === VERSION ? value : value.version > VERSION ? "newer" : "damaged";
  } catch {
    return "damaged";
  }
}

/** @param {string} name @returns {Record<string, any>} Empty if there is nothing that can be read. */
export function read(name) {
  const raw = readRaw(name);
  const value = raw === undefined ? {} : parse(raw);
  if (typeof value === "object") return value;
  troubles.add(value);
  return {};
}

/**
 * Sets damaged data aside first, and leaves a later release's data where it is.
 * @param {string} name
 * @param {object} value
 * @returns {boolean} Whether it will outlast the visit.
 */
export function write(name, value) {
  const [old, raw] = [readRaw(name), JSON.stringify({ ...value, version: VERSION })];
  const state = old === undefined ? "none" : parse(old);
  if (state === "newer" || (state === "damaged" && !writeRaw(`aside.${Date.now()}.${name}`, old ?? ""))) {
    untouchable.add(name);
  }
  return writeRaw(name, raw);
}
