// "Learn", and one step of a lesson at a time on the board.

import course from "../../../data/lessons.txt";
import { tell } from "../../board/panel.js";
import { make, releaseFocus } from "../../browser/dom.js";
import { say, text } from "../../i18n/messages.js";
import { setWords } from "../../i18n/terms.js";
import { button, rows } from "../../ui/dialog.js";
import { openPlace } from "../../ui/place.js";
import { openPractice } from "../../ui/practice-sheet.js";
import { group, Tiles } from "../../ui/tiles.js";

/** @import { Game } from "../../game/game.js" */

/**
 * @param {Game} game
 * @param {string | undefined} bookmark With none, it is the first lesson that is not done.
 */
export function lessons(game, bookmark) {
  const start = bookmark ?? game.table.lessonList(course).find(({ next }) => next)?.name ?? "";
  const words = make("p", { class: "lead" });
  openPractice(game, {
    name: "lessons",
    kind: "lesson",
    bookmark: start,
    activity: (start) => ({ lessons: [course, start] }),
    content: [words],
    tools: ["replay", "hint"],
    show({ name, key, place, finished, facts }) {
      const now = text(finished ? `lesson.${key}.done` : `lesson.${key}`, Object.fromEntries(facts));
      if (now !== words.textContent) setTimeout(() => tell(now));
      setWords(words, now);

      return `${text(`lesson.${name}`)}\u00a0·\u00a0${say(place)}`;
    },
  });
  releaseFocus();
}

/** @param {Game} game */
export async function learn(game) {
  const all = game.table.lessonList(course);
  const tiles = new Tiles();

  /** @param {import("#page").LessonEntry} lesson */
  function tile({ name, line, done, next }) {
    const element = tiles.tile(name, line, text(`lesson.${name}`));
    if (done) element.append(make("span", { class: "unseen" }, text("lessons.done")));
    if (next) element.ariaCurrent = "step";
    element.classList.toggle("done", done);
    return element;
  }

  const body = [
    group(text("lessons.rules"), all.filter(({ isStrategy }) => !isStrategy).map(tile)),
    group(text("lessons.strategy"), all.filter(({ isStrategy }) => isStrategy).map(tile)),
    moreToTry(game),
  ];
  const next = all.find((lesson) => lesson.next);
  if (next) {
    const label = next === all[0] ? "lessons.invite" : "lessons.goOn";
    const begin = button("lessons", label, { class: "primary" });
    body.unshift(tiles.card(next.line, text(`lesson.${next.name}`), text("lessons.about"), begin));
  } else {
    const puzzles = button("puzzle", "puzzles.title", { class: "primary" });
    body.unshift(tiles.card(undefined, text("exercise.solved"), text("lessons.finished"), puzzles));
  }
  tiles.close();

  const action = await openPlace(game, "learn", "places.learn", body);
  if (action === "omweso" || all.some(({ name }) => name === action)) lessons(game, action);
}

/** @param {Game} game */
function moreToTry(game) {
  const buttons = rows(
    button("homeHelp", "action.help"),
    !game.table.homeRules().isOmweso && button("omweso", "lesson.omweso"),
    button("drill", "drill.title"),
    button("explorer", "lessons.explorer"),
    button("setUp", "editor.title"),
    !ONE_FILE && make("a", { href: "club.html" }, text("lessons.club")),
    button("oneFile", "file.title"),
    button("about", "about.title"),
  );
  return make("section", { class: "tile-group" }, make("h3", {}, text("lessons.more")), buttons);
}
