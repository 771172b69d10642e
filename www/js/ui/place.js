// Puzzles, Learn and My games: each fills the window, under the same tabs as the board.

import { goToPlay, markPlace } from "../app/places.js";
import { isScreen, loadScreen, openScreen } from "../app/screens.js";
import { ask } from "./dialog.js";
import { find } from "./dom.js";

/**
 * A button whose action names a screen opens it.
 * @param {import("../app/game.js").Game} game
 * @param {import("../app/screens.js").ScreenName} name
 * @param {string} title A catalogue key.
 * @param {Node[]} body
 * @param {Node[]} [buttons] They stay in view.
 * @returns {Promise<string>} The action that closed it.
 */
export async function openPlace(game, name, title, body, buttons = []) {
  const top = /** @type {HTMLElement} */ (find(".top").cloneNode(true));
  top.querySelector(".pressed")?.classList.remove("pressed");
  markPlace(top, name);
  find("[aria-current]", top).autofocus = true;
  // With the other places at hand, the board does not show between two of them.
  for (const other of /** @type {const} */ (["puzzles", "learn", "savedGames"])) loadScreen(other);
  const [closed, notices] = [ask({ title, body, buttons, kind: `place ${name}`, top }), find("#notices")];
  // They would otherwise be hidden behind it.
  top.parentElement?.querySelector(".body")?.after(notices);
  const action = await closed;
  find("#tools").before(notices);
  if (action === "play") goToPlay(game);
  else if (action === "settings" || action === "about") openScreen(action, game).then(() => openScreen(name, game));
  else if (isScreen(action)) openScreen(action, game);
  return action;
}
