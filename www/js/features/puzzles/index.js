// The puzzles, from easy to hard, and the puzzle of the day.

import { tell } from "../../board/narrator.js";
import { text } from "../../i18n/messages.js";
import { finished, mergeProgress } from "../../storage/progress.js";
import { button, control } from "../../ui/dialog.js";
import { make, releaseFocus, setText } from "../../ui/dom.js";
import { list } from "../../ui/fields.js";
import { loadLines, openPractice } from "../../ui/practice-sheet.js";

/** @import { Game } from "../../app/game.js" */

const DAY = 86_400_000;
/** A prime, so that the days go through every puzzle before one comes again. */
const STRIDE = 7919;

/** Progress goes by a hash of the position, and so outlasts a change of order. @param {string} line */
const nameOf = (line) =>
  [...line.split(" | ")[1]]
    .reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0, 0x811c9dc5)
    .toString(36);

/** @param {number} count @returns {number} By the calendar where the player is. */
function todays(count) {
  const now = new Date();
  return ((Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY) * STRIDE) % count;
}

/**
 * @param {Game} game
 * @param {number} [index] By default, the first that is not solved.
 */
async function open(game, index) {
  const lines = await loadLines("puzzles");
  if (!lines.length) return;
  begin(game, lines, index !== undefined && lines[index] ? index : nextUnsolved(lines, -1));
  releaseFocus();
}

/** @param {string[]} lines @param {number} after */
function nextUnsolved(lines, after) {
  const solved = finished("puzzles");
  const found = lines.findIndex((line, index) => index > after && !solved.has(nameOf(line)));
  return found < 0 ? (after + 1) % lines.length : found;
}

/**
 * @param {Game} game
 * @param {string[]} lines
 * @param {number} index
 */
function begin(game, lines, index) {
  const [names, daily] = [lines.map(nameOf), todays(lines.length)];
  const [goal, count] = lines[index].split(" | ")[2].split(" ");
  const task = text(goal === "win" ? "puzzles.win" : "puzzles.survive", { count: Number(count) });
  let solved = finished("puzzles");
  const label = (/** @type {number} */ at) => `${at + 1}${solved.has(names[at]) ? " ✓" : ""}`;
  const { element, select } = list(
    text("puzzles.number"),
    names.map((_, at) => [at, label(at)]),
    index,
  );
  const go = (/** @type {number} */ to) => {
    begin(game, lines, to);
    releaseFocus();
  };
  select.addEventListener("change", () => {
    begin(game, lines, Number(select.value));
    /** @type {HTMLElement | null} */ (document.querySelector("#side select"))?.focus();
  });
  const [reveal, retry] = [button("reveal", "puzzles.reveal"), control("review.retry", () => go(index))];
  const tally = make("small");
  const today = control("puzzles.daily", () => go(daily), { "aria-disabled": String(index === daily) });

  openPractice(game, {
    name: "puzzles",
    begin: (table) => table.practise("exercise", lines[index]),
    title: text(index === daily ? "puzzles.daily" : "puzzles.title"),
    content: [
      make("p", { class: "lead" }, task),
      make("div", { class: "spread" }, element, tally),
      make("div", { class: "buttons" }, reveal, retry, today),
    ],
    tools: ["hint"],
    presses: { next: () => go(nextUnsolved(lines, index)) },
    show(practice) {
      [reveal.hidden, retry.hidden] = [practice.solved, !practice.solved];
      if (practice.solved && !practice.shown && !solved.has(names[index])) {
        mergeProgress({ puzzles: [names[index]] });
        solved = finished("puzzles");
        setText(select.options[index], label(index));
      }
      const count = names.filter((name) => solved.has(name)).length;
      setText(tally, text("puzzles.solved", { count, all: names.length }));
      return index;
    },
  });
  tell(task);
}

export { open as puzzles };
