// The lessons: their list, and one step at a time on the board.

import { tell } from "../../board/narrator.js";
import { text } from "../../i18n/messages.js";
import { setWords } from "../../i18n/terms.js";
import { finished, mergeProgress } from "../../storage/progress.js";
import { ask, button } from "../../ui/dialog.js";
import { make, releaseFocus } from "../../ui/dom.js";
import { notify } from "../../ui/notice.js";
import { loadLines, openPractice } from "../../ui/practice-sheet.js";

/** @import { Game } from "../../app/game.js" */
/** @typedef {{ key: string, lesson: string, exercise: string }} Step */

/** The last lesson is a real game. */
const GUIDED = { lesson: "game", plan: "players=person.1&coach=guide" };

/**
 * @param {Game} game
 * @param {string} [key] A step to open at once.
 */
async function open(game, key) {
  const steps = (await loadLines("lessons")).map((line) => {
    const [key, ...rest] = line.split(" | ");
    return { key, lesson: key.split(".")[0], exercise: rest.join(" | ") };
  });
  if (!steps.length) return;
  const chosen = key ?? `${await choose(lessonsIn(steps))}.1`;
  const index = steps.findIndex((step) => step.key === chosen);
  if (index >= 0 || chosen === `${GUIDED.lesson}.1`) begin(game, steps, index);
}

/** @param {Step[]} steps */
const lessonsIn = (steps) => [...new Set(steps.map(({ lesson }) => lesson)), GUIDED.lesson];

/** @param {string[]} lessons @returns {Promise<string>} */
function choose(lessons) {
  const done = finished("lessons");
  const next = lessons.find((lesson) => !done.has(lesson));
  const items = lessons.map((lesson) => {
    const item = button(lesson, `lesson.${lesson}`, lesson === next ? { class: "primary", autofocus: "" } : {});
    if (done.has(lesson)) item.append(make("small", {}, text("lessons.done")));
    return make("li", {}, item);
  });
  const body = [make("p", {}, text("lessons.about")), make("ol", { class: "lessons" }, ...items)];
  return ask({ title: "lessons.title", body });
}

/**
 * @param {Game} game
 * @param {Step[]} steps
 * @param {number} index Outside the steps for the guided game.
 */
function begin(game, steps, index) {
  if (!steps[index]) {
    game.send((table) => table.start(GUIDED.plan));
    mergeProgress({ lessons: [GUIDED.lesson] });
    return notify(text("lesson.game.1"));
  }
  const { key, lesson, exercise } = steps[index];
  const own = steps.filter((step) => step.lesson === lesson);
  const place = {
    number: lessonsIn(steps).indexOf(lesson) + 1,
    step: own.indexOf(steps[index]) + 1,
    count: own.length,
  };
  const words = make("p", { class: "lead" });
  openPractice(game, {
    name: "lessons",
    begin: (table) => table.practise("exercise", exercise),
    title: text(`lesson.${lesson}`),
    content: [words, make("small", {}, text("lessons.place", place))],
    tools: ["hint"],
    presses: { next: () => begin(game, steps, index + 1) },
    show({ solved, facts }) {
      const now = text(solved ? `lesson.${key}.done` : `lesson.${key}`, Object.fromEntries(facts));
      if (now !== words.textContent) setTimeout(() => tell(now));
      setWords(words, now);
      if (solved && place.step === place.count) mergeProgress({ lessons: [lesson] });
      return key;
    },
  });
  releaseFocus();
}

export { open as lessons };
