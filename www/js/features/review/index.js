// The review of a game: a few turns, one at a time, with the way to the lesson and the puzzles on each.

import { make, releaseFocus, setAttributes } from "../../browser/dom.js";
import { say } from "../../i18n/messages.js";
import { control } from "../../ui/dialog.js";
import { openPractice } from "../../ui/practice-sheet.js";
import { iconButton } from "../../ui/side-sheet.js";

/** @param {import("../../game/game.js").Game} game @param {string | undefined} bookmark */
export function review(game, bookmark) {
  const shown = () => (game.view.mode.kind === "review" ? game.view.mode : undefined);
  const earlier = iconButton("review.earlier", "m15 5-7 7 7 7", () => {
    if (shown()?.hasEarlier) game.send({ exercise: "back" });
  });
  const later = iconButton("review.later", "m9 5 7 7-7 7", () => {
    if (shown()?.hasLater) game.send({ exercise: "next" });
  });
  for (const button of [earlier, later]) button.classList.add("step");

  const lesson = control("review.lesson", () => game.screens.open("lessons", shown()?.lesson));
  const puzzles = control("puzzles.title", () => game.screens.open("puzzle", shown()?.theme));
  const allTurns = control("review.allTurns", () => game.send("leave") && game.screens.open("allTurns"));
  lesson.dataset.action = "ideaLesson";
  puzzles.dataset.action = "ideaPuzzles";
  allTurns.dataset.action = "toAllTurns";

  openPractice(game, {
    name: "review",
    kind: "review",
    bookmark,
    activity: (bookmark) => ({ review: bookmark }),
    content: [make("div", { class: "buttons" }, lesson, puzzles, allTurns)],
    tools: ["hint"],
    controls: [earlier, later],
    show({ place, hasEarlier, hasLater }) {
      setAttributes(earlier, { "aria-disabled": !hasEarlier });
      setAttributes(later, { "aria-disabled": !hasLater });
      // An idea that has no lesson under the home rules has no puzzles either.
      lesson.hidden = !shown()?.lesson;
      puzzles.hidden = lesson.hidden;
      return say(place);
    },
  });
  releaseFocus();
}
