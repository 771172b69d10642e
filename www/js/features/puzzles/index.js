// The puzzles, from easy to hard, and the puzzle of the day.

import { tell } from "../../board/narrator.js";
import { say, text } from "../../i18n/messages.js";
import { control } from "../../ui/dialog.js";
import { make, releaseFocus, setAttributes, setText } from "../../ui/dom.js";
import { list } from "../../ui/fields.js";
import { openPractice } from "../../ui/practice-sheet.js";

/**
 * @param {import("../../app/game.js").Game} game
 * @param {string | undefined} bookmark With none, it is the first that is not solved.
 * @param {string} file
 */
export function puzzles(game, bookmark, file) {
  const [lead, tally, { element, select }] = [
    make("p", { class: "lead" }),
    make("small"),
    list(text("puzzles.number"), [], 0),
  ];
  const choose = () => game.send({ exercise: { choose: select.selectedIndex } });
  const reveal = control("puzzles.reveal", () => game.send({ exercise: "reveal" }), { "data-action": "reveal" });
  const retry = control("review.retry", choose);
  const today = control("puzzles.daily", () => game.send({ exercise: "daily" }) && releaseFocus());
  select.addEventListener("change", choose);
  let shown = -1;

  openPractice(game, {
    name: "puzzles",
    kind: "puzzle",
    bookmark,
    activity: (bookmark) => ({ puzzles: [file, bookmark] }),
    content: [
      lead,
      make("div", { class: "spread" }, element, tally),
      make("div", { class: "buttons" }, reveal, retry, today),
    ],
    tools: ["hint"],
    show({ index, goal, daily, finished, solved }) {
      for (const [at, done] of solved.entries()) {
        setText(
          select.options[at] ?? select.appendChild(make("option", { value: `${at}` })),
          `${at + 1}${done ? " ✓" : ""}`,
        );
      }
      select.selectedIndex = index;
      [reveal.hidden, retry.hidden] = [finished, !finished];
      setAttributes(today, { "aria-disabled": daily });
      setText(lead, say(goal));
      setText(tally, text("puzzles.solved", { count: solved.filter(Boolean).length, all: solved.length }));
      if (index !== shown) setTimeout(() => tell(say(goal)));
      shown = index;
      return text(daily ? "puzzles.daily" : "puzzles.title");
    },
  });
  releaseFocus();
}
