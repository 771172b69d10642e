// Fetches a screen's script and styles when it is first opened.

import { make } from "./dom.js";
import { text } from "./messages.js";
import { showAlert } from "./panel.js";

/** @import { Game } from "./game.js" */
/** @typedef {{ open: (game: Game, detail?: any) => unknown, styles?: string[] }} Screen A module in screens/. */

let failures = 0;
/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
/** Those on their way. On a slow connection the player may tap again meanwhile. @type {Set<string>} */
const awaited = new Set();

/** @param {string} name */
function loadStyles(name) {
  const fetchSheet = () =>
    new Promise((resolve, reject) => {
      const link = make("link", { rel: "stylesheet", href: `css/${name}.css` });
      link.onload = resolve;
      link.onerror = () => reject(sheets.delete(name));
      document.head.append(link);
    });
  if (!sheets.has(name)) sheets.set(name, fetchSheet());
  return sheets.get(name);
}

/** @param {string} name @returns {Promise<Screen | undefined>} */
export async function loadScreen(name) {
  try {
    // A browser remembers a failed import, so another try needs another address.
    const address = `./screens/${name}.js`;
    /** @type {Screen} */
    const screen = await import(address).catch((error) =>
      failures ? import(`${address}?try=${failures}`) : Promise.reject(error),
    );
    await Promise.all(["dialogs", ...(screen.styles ?? [])].map(loadStyles));
    return screen;
  } catch {
    failures++;
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Game} game
 * @param {unknown} [detail]
 */
export async function openScreen(name, game, detail) {
  if (awaited.has(name)) return;
  awaited.add(name);
  const screen = await loadScreen(name);
  if (!awaited.delete(name)) return;
  if (screen) await screen.open(game, detail);
  else showAlert(text("refusal.download"));
}

export const isScreenAwaited = () => awaited.size > 0;

/** Those that are on their way will not open. */
export const cancelScreens = () => awaited.clear();
