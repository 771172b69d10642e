// Free play for both sides, with the engine's best three moves and their lines.

import { openScreen } from "../../app/screens.js";
import { say, text } from "../../i18n/messages.js";
import { control } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { positionPresses, shownPosition } from "../../ui/position.js";
import { openPractice } from "../../ui/practice-sheet.js";

/** @import { Game } from "../../app/game.js" */

/**
 * @param {Game} game
 * @param {string} [position] By default, the one that is shown.
 */
function open(game, position) {
  /** @param {import("#page").Table} table */
  const setUp = (table) => (position ? (table.practise("editor", "") ?? table.fill(position)) : undefined);
  const [heading, lines] = [make("small"), make("ol", { class: "rows lines", "aria-live": "polite" })];
  let [listed, resumable] = ["", position];
  openPractice(game, {
    name: "analysis",
    begin: (table) => setUp(table) ?? table.practise("analysis", ""),
    title: text("analysis.title"),
    content: [
      heading,
      lines,
      make("small", {}, text("moves.legend")),
      control("editor.title", () => openScreen("editor", game)),
    ],
    tools: ["undo", "redo"],
    presses: positionPresses(game),
    show(practice) {
      const { state, players } = game.view;
      const found = state === "move" ? practice.lines : [];
      const player = players.find(({ active }) => active)?.name ?? "";
      heading.textContent = state === "over" ? "" : text(found.length ? "analysis.best" : "analysis.wait", { player });
      if (listed !== JSON.stringify(found)) lines.replaceChildren(...found.map((line) => item(game, ...line)));
      listed = JSON.stringify(found);
      if (state !== "over") resumable = shownPosition(game);
      return resumable;
    },
  });
}

/**
 * @param {Game} game
 * @param {import("../../i18n/messages.js").Message} worth
 * @param {string[]} moves
 */
function item(game, worth, [first, ...rest]) {
  const parts = [make("b", {}, first), " ", make("span", {}, say(worth)), " ", make("small", {}, rest.join(" "))];
  const play = make("button", { type: "button" }, ...parts);
  play.addEventListener("click", () => game.send((table) => table.type(first)));
  return make("li", {}, play);
}

export { open as analysis };
