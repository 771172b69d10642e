// Fetches a feature's script, styles and messages when one of its screens is first opened.

import { showAlert } from "../board/panel.js";
import { addCatalogue, text } from "../i18n/messages.js";
import { findAll, make } from "../ui/dom.js";
import { addressOf } from "./files.js";

/** @import { Game } from "./game.js" */
/** @typedef {(game: Game, detail?: any) => unknown} Open */
/** @typedef {(typeof FEATURES)[number]["screens"][number]} ScreenName */

/**
 * @template Module
 * @template {keyof Module & string} Name
 * @param {string} folder
 * @param {() => Promise<Module>} load
 * @param {Name[]} screens The module exports an `Open` under each of these names.
 */
const feature = (folder, load, screens) => ({ folder: `features/${folder}/`, load, screens });

const FEATURES = [
  feature("about", () => import("../features/about/index.js"), ["about", "term"]),
  feature("analysis", () => import("../features/analysis/index.js"), ["analysis"]),
  feature("board-switcher", () => import("../features/board-switcher/index.js"), ["boardSwitcher"]),
  feature("drill", () => import("../features/drill/index.js"), ["drill"]),
  feature("help", () => import("../features/help/index.js"), ["help"]),
  feature("lessons", () => import("../features/lessons/index.js"), ["lessons"]),
  feature("menu", () => import("../features/menu/index.js"), ["menu", "keys", "concede"]),
  feature("moves", () => import("../features/moves/index.js"), ["moves"]),
  feature("new-game", () => import("../features/new-game/index.js"), ["new"]),
  feature("puzzles", () => import("../features/puzzles/index.js"), ["puzzles"]),
  feature("review", () => import("../features/review/index.js"), ["review"]),
  feature("saved-games", () => import("../features/saved-games/index.js"), ["savedGames", "import", "backup"]),
  feature("set-up", () => import("../features/set-up/index.js"), ["editor"]),
  feature("share", () => import("../features/share/index.js"), ["share", "send"]),
];

/** The folder with the styles and messages that features share. */
const SHARED = "ui/";

/** @param {unknown} name */
const featureOf = (name) => FEATURES.find(({ screens }) => screens.some((screen) => screen === name));

/** @param {unknown} name @returns {name is ScreenName} */
export const isScreen = (name) => featureOf(name) !== undefined;

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();
/** How often each download has failed. @type {Record<string, number>} */
const failures = {};
/** The screens on their way. On a slow connection the player may tap again meanwhile. @type {Set<ScreenName>} */
const awaited = new Set();

/**
 * Shares one download between its callers, and forgets it if it fails.
 * @param {string} name
 * @param {(failures: number) => Promise<unknown>} download
 */
function once(name, download) {
  const forget = (/** @type {unknown} */ error) => {
    downloads.delete(name);
    failures[name] = (failures[name] ?? 0) + 1;
    throw error;
  };
  if (!downloads.has(name)) downloads.set(name, download(failures[name] ?? 0).catch(forget));
  return downloads.get(name);
}

/** @param {string} name */
function addStyles(name) {
  return new Promise((resolve, reject) => {
    const link = make("link", { rel: "stylesheet", href: addressOf(name) });
    link.onload = resolve;
    link.onerror = reject;
    // A second try keeps the place of the first, since the order decides which rule wins.
    const failed = findAll("link").find((other) => other.getAttribute("href") === link.href);
    if (failed) failed.replaceWith(link);
    else document.head.append(link);
  });
}

/** @param {string} folder */
function loadStylesAndMessages(folder) {
  const styles = `${folder}styles.css`;
  return Promise.all([
    STYLED_FOLDERS.split(" ").includes(folder) && once(styles, () => addStyles(styles)),
    WORDED_FOLDERS.split(" ").includes(folder) && once(`${folder}messages`, () => addCatalogue(folder)),
  ]);
}

/** @param {ScreenName} name @returns {Promise<Open | undefined>} Nothing if a download fails. */
export async function loadScreen(name) {
  const { folder, load } = /** @type {(typeof FEATURES)[number]} */ (featureOf(name));
  const script = `${folder}index.js`;
  try {
    const [screens] = await Promise.all([
      // A browser remembers a failed import, so another try needs another address.
      once(script, (failures) => (failures ? import(addressOf(`${script}?try=${failures}`)) : load())),
      loadStylesAndMessages(SHARED),
      loadStylesAndMessages(folder),
    ]);
    return screens[name];
  } catch {
    return undefined;
  }
}

/**
 * @param {ScreenName} name
 * @param {Game} game
 * @param {unknown} [detail]
 * @returns {Promise<void>}
 */
export async function openScreen(name, game, detail) {
  if (awaited.has(name)) return;
  awaited.add(name);
  const open = await loadScreen(name);
  if (!awaited.delete(name)) return;
  if (open) await open(game, detail);
  else showAlert(text("refusal.download"));
}

export const isScreenAwaited = () => awaited.size > 0;

/** Those that are on their way will not open. */
export const cancelScreens = () => awaited.clear();
