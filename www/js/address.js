// The address bar: a link there opens its game, and it then follows the game, so that reloading loses nothing.

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function followAddress(game) {
  const open = () => game.send((table) => table.open(location.hash));
  open();
  addEventListener("hashchange", open);

  // The address is left as it came, keys unknown here included, until the game moves on from it.
  let written = game.view.link;
  const write = () => {
    const { link } = game.view;
    if (link === written) return;
    try {
      history.replaceState(null, "", `#${link}`);
      written = link;
    } catch {
      // Browsers ration these calls. The next change tries again.
    }
  };
  // In a task of its own, since it is slow and the tap's answer should not wait for it.
  game.addEventListener("change", () => setTimeout(write));
}
