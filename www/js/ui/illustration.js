// A small board that shows one turn. It is a real position, painted and played by the same code as the game.

import { Canvas, Table } from "#page";
import { afterFrame, make, sleep } from "../browser/dom.js";
import { fixedItems } from "../storage/items.js";
import { speed } from "../storage/settings.js";

/**
 * @typedef {object} Turn
 * @property {string} position
 * @property {import("#page").Pit} [pit] The turn's first pit. With none, the board only shows the position.
 * @property {import("#page").Choice[]} [answers]
 */

/**
 * `still` is how many of the turn's steps the picture shows. At 0 it shows where the first lap lands.
 * With `before`, that turn is the one that is watched, and the picture follows it.
 * @typedef {Turn & { still: number, before?: Turn }} Example
 */

export const START = "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s - 0";
/** From f2 South can capture. */
export const CAPTURE = "0,2,0,1,0,0,1,2/2,0,0,2,0,3,0,0/0,0,0,1,0,2,0,3/0,2,0,0,1,0,0,0 s - 0";
/** @type {Turn} */
export const WINNING_TURN = {
  position: "0,1,0,1,1,0,0,1/1,0,0,2,0,1,0,0/4,1,0,1,5,2,6,3/2,8,1,4,3,9,0,4 s - 0",
  pit: "f2",
  answers: ["x"],
};

/** In milliseconds, before each step of a turn that is watched. */
const PAUSE = 700;

export class Illustration {
  canvas = make("canvas", { "aria-hidden": "true" });
  #painter = new Canvas(this.canvas);
  #table = new Table(fixedItems());
  #example;
  /** Counts the showings, so that a new one stops the one before. */
  #showing = 0;

  /** @param {Example} example @param {string} rules */
  constructor(example, rules) {
    this.#example = { ...example, rules };
  }

  /** Sets the position up, and gives the steps of its turn. @param {Turn} turn */
  #setUp({ position, pit, answers = [] }) {
    const { rules } = this.#example;
    this.#table.openLink(`${new URLSearchParams({ rules, position })}`);
    this.#table.point(pit && { firstLap: pit });
    this.#table.draw(this.#painter, 0);
    return pit ? [{ lift: pit }, ...answers.map((answer) => ({ answer }))] : [];
  }

  paint() {
    this.#painter.resize(this.canvas.clientWidth, this.canvas.clientHeight, devicePixelRatio);
    this.#table.setSpeed("instant");
    this.#showing++;
    const steps = this.#setUp(this.#example);
    for (const step of steps.slice(0, this.#example.still)) this.#table.send(step);
    this.#table.draw(this.#painter, 0);
  }

  async watch() {
    const showing = ++this.#showing;
    const wanted = () => showing === this.#showing;
    const { before } = this.#example;
    await this.#play(before ?? this.#example, wanted);
    if (!before) return;

    await sleep(2 * PAUSE);
    if (wanted()) this.paint();
  }

  /** @param {Turn} turn @param {() => boolean} wanted */
  async #play(turn, wanted) {
    const steps = this.#setUp(turn);
    this.#table.setSpeed(speed() === "instant" ? "instant" : "slow");
    for (const step of steps) {
      await sleep(PAUSE);
      if (!wanted()) return;
      this.#table.send(step);
      do {
        this.#table.draw(this.#painter, performance.now());
        await new Promise(requestAnimationFrame);
      } while (wanted() && this.#table.isBusy());
    }
  }

  async close() {
    this.#showing++;
    // Freeing a canvas is slow, so the tap that closed it is answered first.
    await afterFrame();
    this.#table.free();
    this.#painter.free();
  }
}
