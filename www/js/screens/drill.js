// Gukanga: catch the cheat.

import { make, setText } from "../dom.js";
import { say, text } from "../messages.js";
import { withTerms } from "../terms.js";
import { openActivity } from "./activity.js";

export { styles } from "./activity.js";

/**
 * @param {import("../game.js").Game} game
 * @param {string} [bookmark] How far it had come.
 */
export function open(game, bookmark = "") {
  const [round, score] = [make("b"), make("span")];
  openActivity(game, {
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
