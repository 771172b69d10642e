// Free play for both sides, with the engine's best three moves and their lines.

import { openScreen } from "../../app/screens.js";
import { say, text } from "../../i18n/messages.js";
import { control } from "../../ui/dialog.js";
import { make, setText } from "../../ui/dom.js";
import { openPractice } from "../../ui/practice-sheet.js";

/** @import { Game } from "../../app/game.js" */

/** @param {Game} game @param {string} [bookmark] By default it is of the position that is shown. */
export function analysis(game, bookmark) {
  const [caption, list] = [make("small"), make("ol", { class: "rows lines", "aria-live": "polite" })];
  const setUp = control("editor.title", () => openScreen("setUp", game));
  let listed = "";
  openPractice(game, {
    name: "analysis",
    kind: "analysis",
    bookmark,
    activity: (analysis) => ({ analysis }),
    content: [caption, list, make("small", {}, text("moves.legend")), setUp],
    tools: ["undo", "redo"],
    show({ heading, lines }) {
      setText(caption, say(heading ?? ""));
      if (listed !== JSON.stringify(lines)) list.replaceChildren(...lines.map((line) => item(game, ...line)));
      listed = JSON.stringify(lines);
      return text("analysis.title");
    },
  });
}

/**
 * @param {Game} game
 * @param {import("#page").Message} worth
 * @param {string[]} moves
 */
function item(game, worth, [first, ...rest]) {
  const parts = [make("b", {}, first), " ", make("span", {}, say(worth)), " ", make("small", {}, rest.join(" "))];
  const play = make("button", { type: "button" }, ...parts);
  play.addEventListener("click", () => game.send({ type: first }));
  return make("li", {}, play);
}
