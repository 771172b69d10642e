// What lessons, puzzles, the drill, analysis and set-up share: a sheet that lasts as long as the game is set aside.

import { make } from "../dom.js";
import { amend, place } from "../history.js";
import { text } from "../messages.js";
import { showAlert } from "../panel.js";
import { openScreen } from "../screens.js";
import { closeSide, openSide, tool } from "./side.js";

/** @import { Table } from "../../igisoro.js" */
/** @import { Message } from "../messages.js" */
/** @import { Game } from "../game.js" */
/** @import { PracticeView } from "../view.js" */

export const styles = ["side", "learn"];

/**
 * @typedef {object} Activity
 * @property {string} name Its screen's.
 * @property {(table: Table) => Message | undefined} begin
 * @property {string} title
 * @property {Node[]} content
 * @property {string[]} [tools] Those that it has a use for.
 * @property {Record<string, () => unknown>} [presses] What some of the session's offers do.
 * @property {(practice: PracticeView) => unknown} show Follows each view, and returns what `open` needs to come back.
 */

/** @type {Activity | undefined} */
let current;

/**
 * @param {Game} game
 * @param {Activity} activity
 * @returns {AbortSignal | undefined} Fires when it ends. Nothing if it was refused.
 */
export function openActivity(game, activity) {
  const { name, title, content, tools = [], presses = {} } = activity;
  const before = current;
  current = activity;
  if (!game.send(activity.begin)) {
    current = before;
    return undefined;
  }
  const signal = openSide(title, [make("div", { class: `scroll ${name}` }, ...content)], [...tools, "sound"].map(tool));
  /** @type {unknown} */
  let detail;

  function follow() {
    const { practice } = game.view;
    if (current !== activity) return;
    if (!practice) return closeSide();
    detail = activity.show(practice);
    if (JSON.stringify(place.activity) !== JSON.stringify([name, detail])) amend({ activity: [name, detail] });
  }
  for (const [action, run] of Object.entries(presses)) {
    const take = (/** @type {Event} */ event) => {
      event.preventDefault();
      run();
    };
    game.addEventListener(`press ${action}`, take, { signal });
  }
  game.addEventListener("change", follow, { signal });
  game.addEventListener("language", () => openScreen(name, game, detail), { signal });
  signal.addEventListener("abort", () => {
    if (current !== activity) return;
    current = undefined;
    // When a link or Back has brought another entry, that one's activity is not this.
    if (place.activity?.[1] === detail) amend({ activity: undefined });
    if (game.view.practice) game.act("leave");
  });
  follow();
  return signal;
}

/** @type {Map<string, string[]>} */
const files = new Map();

/** @param {string} name A file in data/. @returns {Promise<string[]>} Its lines, or none if it did not arrive. */
export async function loadLines(name) {
  try {
    if (!files.has(name)) {
      const response = await fetch(`data/${name}.txt`);
      if (!response.ok) throw new Error(response.statusText);
      const lines = (await response.text()).split("\n").filter((line) => line.includes("|"));
      files.set(name, lines);
    }
  } catch {
    showAlert(text("refusal.download"));
  }
  return files.get(name) ?? [];
}
