// Puzzles, Learn and My games: each fills the window, under the same tabs as the board.

import { clearSeenNotice } from "../board/notice.js";
import { find } from "../browser/dom.js";
import { goToPlay, markPlace } from "../game/places.js";
import { ask } from "./dialog.js";

/**
 * A button whose action names a screen opens it.
 * @param {import("../game/game.js").Game} game
 * @param {import("../game/screens.js").ScreenName} name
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

  clearSeenNotice();
  const closed = ask({ title, body, buttons, kind: `place ${name}`, top });
  // The notices and the news of live games move into the dialog, or they would be hidden behind it.
  const notices = find("#notices");
  const waiting = find("#waiting");
  waiting.dataset.action = "cancel";
  top.parentElement?.querySelector(".body")?.after(waiting, notices);

  const action = await closed;
  find("#tools").before(notices);
  find("#panel").append(waiting);
  delete waiting.dataset.action;
  clearSeenNotice();

  if (action === "play") {
    goToPlay(game);
  } else if (action === "settings" || action === "about" || action === "oneFile") {
    game.screens.openAndReturn(action, name);
  } else if (game.screens.has(action)) {
    game.screens.open(action);
  }
  return action;
}
