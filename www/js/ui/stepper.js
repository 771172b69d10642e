// The buttons that step through a game, sow a turn again, and play it through.

import { setAttributes } from "./dom.js";
import { iconButton } from "./side-sheet.js";

/** @import { Game } from "../app/game.js" */

/** In milliseconds, between the turns of a game that plays through. */
const PAUSE = 700;

export class Stepper {
  #game;
  /** The turn that the playing game has reached. Anything else that moves the board stops it. */
  #playing = -1;
  #timer = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    /** @param {(turn: number) => number} to */
    const step = (to) => () => game.send((table) => table.look(to(game.view.turn)));
    this.buttons = [
      iconButton(
        "moves.first",
        "M6 5v14M18 5l-7 7 7 7",
        step(() => 0),
      ),
      iconButton(
        "moves.back",
        "m15 5-7 7 7 7",
        step((turn) => Math.max(turn - 1, 0)),
      ),
      iconButton(
        "moves.forward",
        "m9 5 7 7-7 7",
        step((turn) => turn + 1),
      ),
      iconButton(
        "moves.last",
        "M18 5v14M6 5l7 7-7 7",
        step(() => game.view.game.turns),
      ),
      iconButton("moves.again", "M5 4v5h5M5 9a8 8 0 1 1-.6 5", () => game.send((table) => table.watch(game.view.turn))),
      iconButton("moves.play", "M8 5v14l11-7z", () => (this.#playing < 0 ? this.play() : this.stop())),
    ];
  }

  /** From the turn that is shown, or from the start if that is the last. */
  play() {
    const { turn, game } = this.#game.view;
    this.#playing = turn < game.turns ? turn : 0;
    this.#game.send((table) => table.look(this.#playing));
  }

  stop() {
    this.#playing = -1;
    this.show();
  }

  /** Call after each new view. */
  show() {
    const { turn, game } = this.#game.view;
    clearTimeout(this.#timer);
    if (turn !== this.#playing || turn === game.turns) this.#playing = -1;
    if (this.#playing >= 0 && !this.#game.isSowing()) {
      this.#timer = setTimeout(() => this.#game.send((table) => table.watch(++this.#playing)), PAUSE);
    }
    const idle = [turn === 0, turn === 0, turn === game.turns, turn === game.turns, turn === 0, game.turns === 0];
    for (const [index, button] of this.buttons.entries()) setAttributes(button, { "aria-disabled": idle[index] });
    setAttributes(this.buttons[5], { "aria-pressed": this.#playing >= 0 });
  }
}
