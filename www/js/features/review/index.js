// The review of a game: winning chances, the faults, and the better move for each.

import { openScreen } from "../../app/screens.js";
import { say, text } from "../../i18n/messages.js";
import { control } from "../../ui/dialog.js";
import { make, setText } from "../../ui/dom.js";
import { download, recordName } from "../../ui/sharing.js";
import { closeSide, openSide } from "../../ui/side-sheet.js";
import { Stepper } from "../../ui/stepper.js";
import { Graph } from "./graph.js";

/** @import { Game } from "../../app/game.js" */
/** @import { Fault, Review } from "../../app/view.js" */

/** @type {Record<string, string>} */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Game} game @returns {Review | undefined} */
const reviewOf = (game) => game.ask((table) => table.review());

/** @param {Game} game */
function open(game) {
  closeSide();
  if (game.view.game.turns) game.act("judge");
  if (!reviewOf(game)) return;
  const [graph, stepper] = [new Graph(game), new Stepper(game)];
  const [chance, summary] = [make("small"), make("p", { "aria-live": "polite" })];
  const faults = make("ol", { class: "rows faults" });
  const halt = control("action.cancel", () => game.act(reviewOf(game)?.running ? "stopJudging" : "judge"));
  const buttons = make(
    "div",
    { class: "buttons" },
    halt,
    control("action.analyse", () => openScreen("analysis", game)),
    control("review.export", () => download(recordName(game.view), annotated(game))),
  );
  const scroll = make(
    "div",
    { class: "scroll review" },
    summary,
    faults,
    buttons,
    make("small", {}, text("moves.legend")),
  );
  const signal = openSide(text("review.title"), [graph.element, chance, scroll], stepper.buttons.slice(1, 3));
  let shown = -1;

  function show() {
    const review = reviewOf(game);
    if (!review) return closeSide();
    const { turn, game: whole } = game.view;
    const unfinished = review.chances.length <= whole.turns;
    setText(chance, graph.show(review));
    setText(summary, text(summaryOf(review, unfinished), { turn: review.turning }));
    setText(halt, text(review.running ? "review.stop" : "action.resume"));
    halt.hidden = !unfinished;
    faults.append(...review.faults.slice(faults.children.length).map((fault) => item(game, fault)));
    // A fault is open at the position before it, where the better move is shown.
    for (const [index, fault] of review.faults.entries()) {
      const [row, open] = [faults.children[index], fault.turn === turn + 1];
      row.classList.toggle("turning", !unfinished && fault.turn === review.turning);
      row.children[0].ariaExpanded = String(open);
      row.children[1].toggleAttribute("hidden", !open);
      if (open && turn !== shown) row.scrollIntoView({ block: "nearest" });
    }
    shown = turn;
    stepper.show();
  }

  game.addEventListener("change", show, { signal });
  game.addEventListener("language", () => open(game), { signal });
  signal.addEventListener("abort", () => reviewOf(game) && game.act("endReview"));
  show();
}

/** @param {Review} review @param {boolean} unfinished @returns {string} A catalogue key. */
function summaryOf({ running, turning, faults }, unfinished) {
  if (unfinished) return running ? "review.running" : "review.stopped";
  return turning ? "review.turning" : faults.length ? "review.noTurning" : "review.clean";
}

/** @param {Game} game @param {Fault} fault */
function item(game, { turn, grade, player, played, better, reason }) {
  const head = make(
    "button",
    { type: "button", class: grade },
    make("b", {}, `${turn}. ${played}${SIGNS[grade]}`),
    " ",
    make("span", {}, text(`review.${grade}`)),
    " ",
    make("small", {}, say(player)),
  );
  head.addEventListener("click", () => game.send((table) => table.better(turn, false)));
  const buttons = make(
    "div",
    { class: "buttons" },
    control("review.showBetter", () => game.send((table) => table.better(turn, true))),
    control("review.retry", () => game.act("playOn")),
  );
  const words = make("p", {}, `${say(reason)} ${text("review.better", { move: better })}`);
  return make("li", {}, head, make("div", {}, words, buttons));
}

/** @param {Game} game @returns {string} The record, with a comment on each fault. */
function annotated(game) {
  const { faults = [], turning } = reviewOf(game) ?? {};
  const comments = Array.from({ length: game.view.game.turns + 1 }, () => "");
  for (const { turn, grade, better, reason } of faults) {
    const sentences = [`${text(`review.${grade}`)}.`, say(reason), text("review.better", { move: better })];
    comments[turn] = [...sentences, ...(turn === turning ? [text("review.turning", { turn })] : [])].join(" ");
  }
  return game.ask((table) => table.annotated(comments));
}

export { open as review };
