// Lets the session go on after a pause that it has asked for: to the next board, or with a lesson's written move.

import { isScreenAwaited } from "./screens.js";

/** @param {import("./game.js").Game} game */
export function advanceAfterPauses(game) {
  let [awaited, timer] = ["", 0];
  function follow() {
    const { cue, moves, boards } = game.view;
    // News from another board must not put the step off.
    const now = cue ? `${cue} ${game.view.game.key} ${moves} ${boards.findIndex(({ shown }) => shown)}` : "";
    if (now === awaited) return;
    awaited = now;
    clearTimeout(timer);
    if (cue) timer = setTimeout(advance, cue);
  }
  function advance() {
    // A dialog is about the board that was shown when it opened.
    if (document.querySelector("dialog") || isScreenAwaited()) {
      timer = setTimeout(advance, game.view.cue);
      return;
    }
    awaited = "";
    game.act("advance");
  }
  game.addEventListener("change", follow);
  follow();
}
