// The move list.

import { text } from "../../i18n/messages.js";
import { closest, make, setText } from "../../ui/dom.js";
import { closeSide, openSide } from "../../ui/side-sheet.js";
import { Stepper } from "../../ui/stepper.js";

/** A very long game is listed this many turns at a time, around the one that is shown. An even number. */
const PAGE = 400;

/** @param {import("../../app/game.js").Game} game */
export function moves(game) {
  const stepper = new Stepper(game);
  const list = make("ol", { class: "moves" });
  const comment = make("p", { class: "comment", "aria-live": "polite" });
  const scroll = make("div", { class: "scroll" }, list, make("small", {}, text("moves.legend")));
  const signal = openSide(game, "moves", text("moves.title"), [scroll, comment], stepper.buttons);
  let listed = "";

  function show() {
    if (game.view.bookmark !== undefined) return closeSide();
    const all = game.table.moveList();
    const from = Math.max(Math.round(all.turn / PAGE - 1) * PAGE, 0);
    const [focused, contents] = [list.contains(document.activeElement), `${from} ${all.commented} ${all.moves}`];
    if (listed !== contents) list.replaceChildren(...items(all, from));
    listed = contents;

    const buttons = [...list.querySelectorAll("button")];
    const current = buttons[all.turn - 1 - from];
    for (const button of buttons) {
      button.ariaCurrent = button === current ? "step" : null;
      button.tabIndex = button === (current ?? buttons[0]) ? 0 : -1;
    }
    (current ?? buttons[0])?.scrollIntoView({ block: "nearest" });
    if (focused) (current ?? buttons[0])?.focus();
    setText(comment, all.moves.length ? all.comments.join("\n") : text("moves.none"));
    stepper.show(all);
  }

  list.addEventListener("click", (event) => {
    const turn = Number(closest(event.target, "[data-turn]")?.dataset.turn);
    // A second press on the same move shows it being sown.
    if (turn) game.send({ look: turn === game.view.turn ? { watch: turn } : { at: turn } });
  });
  game.addEventListener("change", show, { signal });
  signal.addEventListener("abort", () => {
    if (signal.reason !== "moves" && game.table.moveList().playingThrough) game.send({ look: "stop" });
  });
  show();
}

/** @param {import("#page").MoveList} list @param {number} from */
function items({ moves, commented }, from) {
  const marked = new Set(commented);
  const buttons = moves.slice(from, from + 2 * PAGE).map((move, index) => {
    const turn = from + index + 1;
    return make("button", { type: "button", "data-turn": `${turn}`, class: marked.has(turn) ? "commented" : "" }, move);
  });
  return Array.from({ length: Math.ceil(buttons.length / 2) }, (_, pair) =>
    make("li", {}, make("span", {}, `${from / 2 + pair + 1}.`), ...buttons.slice(2 * pair, 2 * pair + 2)),
  );
}
