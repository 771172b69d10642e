// The address bar and the tab's history. A link there opens its game, and each entry then remembers its own.

import { openLink } from "./links.js";
import { read } from "./storage.js";

/** @import { Game } from "./game.js" */
/** @import { Saver } from "./saving.js" */

/**
 * @param {Game} game
 * @param {Saver} saver
 */
export function followAddress(game, saver) {
  /** The game that the address stands for. It is left as it came, unknown keys included, until the game moves on. */
  let written = "";

  function write() {
    const { link } = game.view.game;
    const { bookmark } = saver;
    if (link === written && JSON.stringify(history.state?.bookmark) === JSON.stringify(bookmark)) return;
    try {
      history.replaceState({ ...history.state, bookmark }, "", link === written ? null : `#${link}`);
      written = link;
    } catch {
      // Browsers ration these calls. The next change tries again.
    }
  }

  /** @param {() => void} otherwise Finds a game, if the address gives none. */
  function arrive(otherwise) {
    if (!saver.resume(history.state?.bookmark ?? {})) openLink(game, location.hash, otherwise);
    written = game.view.game.link;
    write();
  }

  arrive(() => saver.resume(read("current")) || game.startAfresh());
  addEventListener("popstate", () => arrive(() => {}));
  // In a task of its own, since it is slow and the tap's answer should not wait for it.
  game.addEventListener("command", () => setTimeout(write));
}
