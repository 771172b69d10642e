// The address bar: a link there opens its game, and it then follows the game, so that reloading loses nothing.

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function followAddress(game) {
  /** The game that the address stands for. It is left as it came, unknown keys included, until the game moves on. */
  let written = "";

  function write() {
    const { link } = game.view;
    if (link === written) return;
    try {
      history.replaceState(null, "", `#${link}`);
      written = link;
    } catch {
      // Browsers ration these calls. The next change tries again.
    }
  }

  function open() {
    const opened = game.send((table) => table.open(location.hash));
    written = opened ? game.view.link : "";
    // A bad link must not stand in for a game that is in hand.
    if (game.view.canUndo) write();
  }

  open();
  addEventListener("hashchange", open);
  // In a task of its own, since it is slow and the tap's answer should not wait for it.
  game.addEventListener("change", () => setTimeout(write));
}
