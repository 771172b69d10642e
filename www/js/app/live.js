// Fetches live play as soon as this device has a live game. Until it is here, the game is as it is with no relay
// in reach: a move is made and stored, and leaves later.

import { Matches } from "#page";
import { showAlert } from "../board/panel.js";
import { sleep } from "../browser/dom.js";
import { text } from "../i18n/messages.js";
import { onForeignWrite } from "../storage/local.js";

/** In milliseconds, before a download that failed is tried again. */
const RETRY = 3000;

/** @param {import("../game/game.js").Game} game */
export function followLiveGames(game) {
  let hasBegun = false;

  async function begin() {
    if (ONE_FILE || hasBegun || !(game.view.live || Matches.connections(game.table).length > 0)) return;
    hasBegun = true;
    let later = await game.screens.load();
    while (!later) {
      if (game.view.live) showAlert(text("refusal.download"));
      await sleep(RETRY);
      later = await game.screens.load();
      if (later && game.view.live) showAlert("");
    }
    later.followLive(game);
  }

  game.addEventListener("command", begin);
  // Another tab may have begun one. The table is refreshed first.
  onForeignWrite(() => setTimeout(begin));
}
