// The move list.

import { text } from "../../i18n/messages.js";
import { closest, make, setText } from "../../ui/dom.js";
import { openSide } from "../../ui/side-sheet.js";
import { Stepper } from "../../ui/stepper.js";

/** @import { Game } from "../../app/game.js" */

/** A very long game is listed this many turns at a time, around the one that is shown. An even number. */
const PAGE = 400;

/**
 * @param {Game} game
 * @param {"replay"} [detail] Plays the game through from its start.
 */
function open(game, detail) {
  const stepper = new Stepper(game);
  const list = make("ol", { class: "moves" });
  const comment = make("p", { class: "comment", "aria-live": "polite" });
  const signal = openSide(
    text("moves.title"),
    [make("div", { class: "scroll" }, list, make("small", {}, text("moves.legend"))), comment],
    stepper.buttons,
  );
  let listed = "";

  function show() {
    const { turn, game: whole } = game.view;
    const from = Math.max(Math.round(turn / PAGE - 1) * PAGE, 0);
    const focused = list.contains(document.activeElement);
    if (listed !== `${from} ${whole.key} ${whole.moves}`) list.replaceChildren(...items(whole, from));
    listed = `${from} ${whole.key} ${whole.moves}`;

    const buttons = [...list.querySelectorAll("button")];
    const current = buttons[turn - 1 - from];
    for (const button of buttons) {
      button.ariaCurrent = button === current ? "step" : null;
      button.tabIndex = button === (current ?? buttons[0]) ? 0 : -1;
    }
    (current ?? buttons[0])?.scrollIntoView({ block: "nearest" });
    if (focused) (current ?? buttons[0])?.focus();
    setText(comment, whole.turns ? whole.comments.join("\n") : text("moves.none"));
    stepper.show();
  }

  list.addEventListener("click", (event) => {
    const turn = Number(closest(event.target, "[data-turn]")?.dataset.turn);
    // A second press on the same move shows it being sown.
    if (turn) game.send((table) => (turn === game.view.turn ? table.watch(turn) : table.look(turn)));
  });
  game.addEventListener("change", show, { signal });
  game.addEventListener("language", () => open(game), { signal });
  signal.addEventListener("abort", () => stepper.stop());
  show();
  if (detail) stepper.play();
}

/**
 * @param {import("../../app/view.js").GameView} game
 * @param {number} from
 */
function items({ moves, commented }, from) {
  const marked = new Set(commented);
  const buttons = (moves ? moves.split(".") : []).slice(from, from + 2 * PAGE).map((move, index) => {
    const turn = from + index + 1;
    return make(
      "button",
      { type: "button", "data-turn": String(turn), class: marked.has(turn) ? "commented" : "" },
      move,
    );
  });
  return Array.from({ length: Math.ceil(buttons.length / 2) }, (_, pair) =>
    make("li", {}, make("span", {}, `${from / 2 + pair + 1}.`), ...buttons.slice(2 * pair, 2 * pair + 2)),
  );
}

export { open as moves };
