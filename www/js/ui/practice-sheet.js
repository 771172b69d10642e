// What lessons, puzzles, the drill, analysis and set-up share: a sheet that lasts as long as the game is set aside.

import { fetchFile } from "../app/files.js";
import { amend, place } from "../app/history.js";
import { openScreen } from "../app/screens.js";
import { showAlert } from "../board/panel.js";
import { text } from "../i18n/messages.js";
import { make } from "./dom.js";
import { closeSide, openSide, tool } from "./side-sheet.js";

/** @import { Table } from "#page" */
/** @import { Message } from "../i18n/messages.js" */
/** @import { Game } from "../app/game.js" */
/** @import { PracticeView } from "../app/view.js" */

/**
 * @typedef {object} PracticeSheet
 * @property {import("../app/screens.js").ScreenName} name Its screen's.
 * @property {(table: Table) => Message | undefined} begin
 * @property {string} title
 * @property {Node[]} content
 * @property {string[]} [tools] Those that it has a use for.
 * @property {Record<string, () => unknown>} [presses] What some of the session's offers do.
 * @property {(practice: PracticeView) => unknown} show Follows each view, and returns what `open` needs to come back.
 */

/** @type {PracticeSheet | undefined} */
let current;

/**
 * @param {Game} game
 * @param {PracticeSheet} sheet
 * @returns {AbortSignal | undefined} Fires when it ends. Nothing if it was refused.
 */
export function openPractice(game, sheet) {
  const { name, title, content, tools = [], presses = {} } = sheet;
  const before = current;
  current = sheet;
  if (!game.send(sheet.begin)) {
    current = before;
    return undefined;
  }
  const signal = openSide(title, [make("div", { class: `scroll ${name}` }, ...content)], [...tools, "sound"].map(tool));
  /** @type {unknown} */
  let detail;

  function follow() {
    const { practice } = game.view;
    if (current !== sheet) return;
    if (!practice) return closeSide();
    detail = sheet.show(practice);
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
    if (current !== sheet) return;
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
      const response = await fetchFile(`data/${name}.txt`);
      const lines = (await response.text()).split("\n").filter((line) => line.includes("|"));
      files.set(name, lines);
    }
  } catch {
    showAlert(text("refusal.download"));
  }
  return files.get(name) ?? [];
}
