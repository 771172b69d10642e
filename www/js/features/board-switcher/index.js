// Several opponents at once: a button for every board, and the score.

import { say, text } from "../../i18n/messages.js";
import { closest, find, make, setAttributes, setText } from "../../ui/dom.js";
import { Thumbnails } from "../../ui/thumbnails.js";

/** @param {import("../../app/game.js").Game} game */
function open(game) {
  if (document.getElementById("board-switcher")) return;
  const [thumbnails, closing] = [new Thumbnails(), new AbortController()];
  const [list, score] = [make("div"), make("p")];
  const switcher = make("nav", { id: "board-switcher" }, list, score);
  /** What each picture shows, so that only a board that has changed is painted again. @type {string[]} */
  const painted = [];

  function show() {
    const { boards, game: whole } = game.view;
    if (!boards.length) return closing.abort();
    while (list.children.length > boards.length) list.lastChild?.remove();
    for (const [index, { label, shown, standing, turns }] of boards.entries()) {
      const button = list.children[index] ?? list.appendChild(make("button", { type: "button", value: `${index}` }));
      const words = say(label);
      setAttributes(button, { "aria-label": words, title: words, "aria-current": shown, class: standing });
      const state = `${whole.key} ${turns} ${standing}`;
      // The picture must not run ahead of the seeds.
      if ((painted[index] === state && button.firstChild) || (shown && game.isSowing())) continue;
      painted[index] = state;
      thumbnails.table.restore(
        whole.key,
        game.ask((table) => table.save()),
      );
      thumbnails.table.visit(index);
      button.replaceChildren(thumbnails.picture());
    }
    setAttributes(switcher, { "aria-label": text("ways.boards") });
    setText(score, say(whole.standing));
  }

  list.addEventListener("click", (event) => {
    const index = closest(event.target, "button")?.getAttribute("value");
    if (index) game.send((table) => table.visit(Number(index)));
  });
  closing.signal.addEventListener("abort", () => {
    switcher.remove();
    thumbnails.table.free();
  });
  game.addEventListener("change", show, { signal: closing.signal });
  find("#game").before(switcher);
  show();
}

export { open as boardSwitcher };
