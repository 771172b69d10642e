// Gukanga: catch the cheat.

import { say, text } from "../../i18n/messages.js";
import { withTerms } from "../../i18n/terms.js";
import { make, setText } from "../../ui/dom.js";
import { openPractice } from "../../ui/practice-sheet.js";

/**
 * @param {import("../../app/game.js").Game} game
 * @param {string} [bookmark] How far it had come.
 */
function open(game, bookmark = "") {
  const [round, score] = [make("b"), make("span")];
  openPractice(game, {
    name: "drill",
    begin: (table) => table.practise("drill", bookmark),
    title: text("drill.title"),
    content: [make("p", { class: "spread" }, round, score), make("p", {}, ...withTerms(text("drill.about")))],
    show(practice) {
      setText(round, say(game.view.phase));
      setText(score, say(game.view.rights));
      return practice.bookmark;
    },
  });
}

export { open as drill };
