// The round trip: a command goes to Rust, and the view and the picture come back.

import { Table } from "../igisoro.js";
import { Board } from "./board.js";
import { find } from "./dom.js";
import { say } from "./messages.js";
import { clearNotice, notify } from "./notice.js";
import { showAlert, showPanel } from "./panel.js";
import { lastLevel } from "./settings.js";

/** @import { Message, Value } from "./messages.js" */

/**
 * As `Task` in src/session/thinking.rs.
 * @typedef {{ ticket: number, rules: string, position: string, level: number, beginning: string }} Task
 */

/**
 * As `View` in src/session/view.rs.
 * @typedef {object} View
 * @property {"move" | "choice" | "busy" | "over"} state
 * @property {Message} status
 * @property {Message} [note]
 * @property {Message} phase
 * @property {Message} rights
 * @property {PlayerView[]} players The near one first.
 * @property {{ name: string, seeds: number, playable: boolean, label: Message }[]} pits
 * @property {{ letter: string, label: Message, hinted: boolean }[]} answers
 * @property {{ action: string, label: Message }[]} offers
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canHint
 * @property {boolean} canDraw
 * @property {boolean} underWay
 * @property {boolean} personSowing
 * @property {Task} [task]
 * @property {{ level: number, run: number }} streak
 * @property {string} moves
 * @property {string} result
 * @property {number} turn
 * @property {GameView} game
 */

/**
 * @typedef {object} PlayerView
 * @property {string} side
 * @property {string} kind
 * @property {Value} name
 * @property {string} given
 * @property {boolean} resigns
 * @property {Message} seeds
 * @property {boolean} active
 */

/**
 * @typedef {object} GameView
 * @property {string} key
 * @property {string} id
 * @property {boolean} blank
 * @property {string} rules
 * @property {string} date
 * @property {string} moves
 * @property {number} turns
 * @property {string} result
 * @property {Message} standing
 * @property {number[]} commented
 * @property {string[]} comments
 * @property {string} link
 */

/** The game on the page. It fires `change` after each new view, and then `command` if a command brought it. */
export class Game extends EventTarget {
  /** @type {View} */
  view;
  #table;
  #board;
  #frame = 0;

  constructor() {
    super();
    const canvas = find("#board canvas");
    this.#table = new Table(canvas);
    this.#board = new Board(this.#table, canvas);
    this.view = this.#table.view();
  }

  /** Shows the board, once the first game is on it. */
  reveal() {
    this.#board.fit(() => this.#paint());
  }

  /**
   * Uses the table and shows nothing.
   * @template Answer
   * @param {(table: Table) => Answer} question
   * @returns {Answer}
   */
  ask(question) {
    const now = new Date();
    const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    this.#table.setToday(parts.map((part) => String(part).padStart(2, "0")).join("."));
    return question(this.#table);
  }

  /**
   * As `send`, but a refusal is not shown.
   * @param {(table: Table) => Message | undefined} command
   */
  attempt(command) {
    return !this.ask(command) && this.send(() => {});
  }

  /** Begins a game against the level last played. */
  startAfresh() {
    return this.send((table) => table.start(`players=person.${lastLevel()}`));
  }

  /**
   * Runs a command, and shows either its result or why it was refused.
   * @param {(table: Table) => Message | undefined | void} command
   * @returns {boolean} Whether it was carried out.
   */
  send(command) {
    const refusal = this.ask(command);
    showAlert(refusal ? say(refusal) : "");
    if (refusal) return false;
    const [{ key }, notice] = [this.view.game, this.#table.notice()];
    this.#show();
    if (key !== this.view.game.key) clearNotice();
    if (notice) notify(say(notice));
    this.dispatchEvent(new Event("command"));
    this.#repaintAfterInput();
    return true;
  }

  /** @returns {boolean} Whether seeds are moving. */
  isSowing() {
    return this.#table.isBusy();
  }

  /**
   * Shows where a pit's first lap lands.
   * @param {string | undefined} pit
   */
  point(pit) {
    this.#table.point(pit);
    this.#repaintAfterInput();
  }

  #show() {
    this.view = this.#table.view();
    const { state, moves, result } = this.view;
    this.#board.show(this.view);
    showPanel(this.view);
    Object.assign(document.documentElement.dataset, { state, moves, result });
    this.dispatchEvent(new Event("change"));
  }

  /** The input and its words get this frame, and the picture the next: together they are too long for a slow phone. */
  #repaintAfterInput() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#repaint();
    });
  }

  #repaint() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  /** Asks for another frame only while seeds are moving, so an idle page draws nothing. */
  #paint() {
    // Here too, new words wait for the next frame.
    if (this.#table.draw(performance.now())) setTimeout(() => this.#show());
    if (this.#table.isBusy()) this.#repaint();
  }
}
