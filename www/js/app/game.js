// The round trip: a command goes to Rust, and the view and the picture come back.

import { Table } from "#page";
import { Board } from "../board/board.js";
import { showAlert, showPanel } from "../board/panel.js";
import { say } from "../i18n/messages.js";
import { lastLevel } from "../storage/settings.js";
import { find } from "../ui/dom.js";
import { clearNotice, notify } from "../ui/notice.js";

/** @import { Message } from "../i18n/messages.js" */
/** @import { View } from "./view.js" */

/**
 * The game on the page. It fires `change` after each new view, and then `command` if a command brought it.
 * It also carries `language`, and `press ACTION`, which a screen cancels to take a button for itself.
 */
export class Game extends EventTarget {
  /** @type {View} */
  view;
  /** The last view of the real game, which waits during practice. @type {View} */
  real;
  /** @type {((sound: "knock" | "click" | "rattle") => void) | undefined} */
  onSound;
  #table;
  #board;
  #frame = 0;

  constructor() {
    super();
    const canvas = find("#board canvas");
    this.#table = new Table(canvas);
    this.#board = new Board(this.#table, canvas);
    this.view = this.#table.view();
    this.real = this.view;
  }

  /** Shows the board, once the first game is on it. */
  reveal() {
    this.#board.fit(() => this.#paint());
  }

  /** @param {boolean} earth @param {boolean} facing */
  setLook(earth, facing) {
    this.#board.setLook(earth, facing);
  }

  /** @param {string} action A command that needs no argument. */
  act(action) {
    return this.send((table) => table.act(action));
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
    if (!this.view.practice) this.real = this.view;
    const { state, moves, result, sight } = this.view;
    this.#board.show(this.view);
    showPanel(this.view);
    Object.assign(document.documentElement.dataset, { state, moves, result, sight });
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
    const sound = this.#table.sound();
    if (sound) this.onSound?.(sound);
    if (this.#table.isBusy()) this.#repaint();
  }
}
