// Touch and mouse: tap to play or to hurry, and hover or hold to look.

import { showAlert, showNote } from "../board/panel.js";
import { text } from "../i18n/messages.js";
import { closest, find } from "../ui/dom.js";
import { clearNotice } from "../ui/notice.js";

/** @import { Game } from "../app/game.js" */

/** A touch that lasts this many milliseconds is a look, and plays nothing. */
const HOLD = 600;

/** @param {EventTarget | null} target */
const pitAt = (target) => closest(target, "[data-pit]")?.dataset.pit;

/** @param {Game} game */
export function listenToPointer(game) {
  const pits = find("#pits");
  /** What the latest press meant when it began. The seeds may stop, or a choice appear, before it ends. */
  let press = { hurries: false, held: false };

  document.addEventListener("pointerdown", (event) => {
    press = {
      hurries:
        game.view.state === "busy" && !closest(event.target, "nav, #answers, #side, #notices, dialog, [data-term]"),
      held: false,
    };
    if (press.hurries) game.send((table) => table.hurry());
    const pit = pitAt(event.target);
    if (press.hurries || !pit || event.pointerType === "mouse") return;
    if (game.view.secret) {
      // Two fingers that touch together make no click.
      press.held = true;
      game.send((table) => table.lift(pit));
      return;
    }

    game.point(pit);
    const current = press;
    const timer = setTimeout(() => {
      current.held = true;
      if (game.view.state !== "move" || game.view.sight) return;
      showAlert("");
      showNote(text("note.held"));
    }, HOLD);
    const lifted = new AbortController();
    const release = () => {
      lifted.abort();
      clearTimeout(timer);
      game.point(undefined);
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: lifted.signal });
  });

  document.addEventListener(
    "click",
    (event) => {
      // A click by key or screen reader has no press of its own, and its detail is 0.
      if (event.detail > 0 && (press.hurries || press.held)) event.stopPropagation();
      press = { hurries: false, held: false };
    },
    { capture: true },
  );

  pits.addEventListener("click", (event) => {
    const pit = pitAt(event.target);
    if (!pit) return;
    // The result of the move is what matters now, not the next lap from the same pit.
    game.point(undefined);
    clearNotice();
    game.send((table) => table.lift(pit));
  });

  pits.addEventListener("pointerover", (event) => event.pointerType === "mouse" && game.point(pitAt(event.target)));
  pits.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && game.point(undefined));
  pits.addEventListener("contextmenu", (event) => event.preventDefault());
}
