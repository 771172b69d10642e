// The canvas, and the transparent buttons that lie over its pits.

import { say } from "../i18n/messages.js";
import { find, make, setAttributes } from "../ui/dom.js";

/** @import { Table } from "#page" */
/** @import { View } from "../app/view.js" */
/** @typedef {{ pit: string, rect: { x: number, y: number, width: number, height: number } }} Cell */

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #table;
  #canvas;
  #size = "";
  #seat = "";
  #look = "";
  #refit = () => {};

  /**
   * @param {Table} table
   * @param {HTMLElement} canvas
   */
  constructor(table, canvas) {
    this.#table = table;
    this.#canvas = canvas;
    for (const { pit } of this.#cells()) {
      this.#buttons.set(pit, make("button", { type: "button", "data-pit": pit, tabindex: "-1" }));
    }
    find("#pits").append(...this.#buttons.values());
  }

  /**
   * Fits the board to its box, now and whenever that changes.
   * @param {() => void} paint Called at once after each change, since a resized canvas is blank.
   */
  fit(paint) {
    const refit = () => {
      const { width, height } = this.#canvas.getBoundingClientRect();
      const size = `${width} ${height} ${devicePixelRatio} ${this.#look}`;
      if (size === this.#size || width < 1 || height < 1) return;
      this.#size = size;
      this.#table.resize(width, height, devicePixelRatio);
      this.#place();
      paint();
    };
    this.#refit = refit;
    refit();
    new ResizeObserver(refit).observe(this.#canvas);
    // Zooming, or moving to another screen, can change the pixel ratio alone.
    addEventListener("resize", refit);
    // A phone that is short of memory throws canvases away.
    this.#canvas.addEventListener("contextrestored", () => {
      this.#size = "";
      refit();
    });
  }

  /** @param {boolean} earth @param {boolean} facing */
  setLook(earth, facing) {
    if (this.#look === `${earth} ${facing}`) return;
    this.#look = `${earth} ${facing}`;
    this.#table.setLook(earth, facing);
    this.#refit();
  }

  /** @param {View} view */
  show(view) {
    for (const { name, seeds, playable, label } of view.pits) {
      const attributes = { "data-seeds": seeds, "aria-disabled": !playable, "aria-label": say(label) };
      setAttributes(this.#button(name), attributes);
    }
    const seat = view.players[0].side;
    if (seat !== this.#seat) this.#place();
    this.#seat = seat;
  }

  /** @param {string} pit */
  #button(pit) {
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(pit));
  }

  #place() {
    for (const { pit, rect } of this.#cells()) {
      const style = { left: `${rect.x}px`, top: `${rect.y}px`, width: `${rect.width}px`, height: `${rect.height}px` };
      Object.assign(this.#button(pit).style, style);
    }
  }

  /** @returns {Cell[]} */
  #cells() {
    return this.#table.cells();
  }
}
