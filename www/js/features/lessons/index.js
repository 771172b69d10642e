// The lessons: their list, and one step at a time on the board.

import { tell } from "../../board/narrator.js";
import { say, text } from "../../i18n/messages.js";
import { setWords } from "../../i18n/terms.js";
import { ask, button } from "../../ui/dialog.js";
import { make, releaseFocus, setText } from "../../ui/dom.js";
import { openPractice } from "../../ui/practice-sheet.js";

/**
 * @param {import("../../app/game.js").Game} game
 * @param {string | undefined} bookmark With none, the player chooses a lesson.
 * @param {string} course
 */
export async function lessons(game, bookmark, course) {
  const start = bookmark ?? (await choose(game.table.lessonList(course)));
  if (start === "cancel") return;
  const [words, where] = [make("p", { class: "lead" }), make("small")];
  openPractice(game, {
    name: "lessons",
    kind: "lesson",
    bookmark: start,
    activity: (start) => ({ lessons: [course, start] }),
    content: [words, where],
    tools: ["hint"],
    show({ name, key, place, finished, facts }) {
      const now = text(finished ? `lesson.${key}.done` : `lesson.${key}`, Object.fromEntries(facts));
      if (now !== words.textContent) setTimeout(() => tell(now));
      setWords(words, now);
      setText(where, say(place));
      return text(`lesson.${name}`);
    },
  });
  releaseFocus();
}

/** @param {import("#page").LessonEntry[]} lessons @returns {Promise<string>} */
function choose(lessons) {
  const items = lessons.map(({ name, done, next }) => {
    const item = button(name, `lesson.${name}`, next ? { class: "primary", autofocus: "" } : {});
    if (done) item.append(make("small", {}, text("lessons.done")));
    return make("li", {}, item);
  });
  const body = [make("p", {}, text("lessons.about")), make("ol", { class: "lessons" }, ...items)];
  return ask({ title: "lessons.title", body });
}
