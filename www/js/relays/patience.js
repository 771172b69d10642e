// How long to wait for one sort of answer from one relay.

/** In milliseconds. A relay that has been quick is late after this. */
const SHORTEST = 8000;
/** A relay that has been slow may take this many times as long again. */
const MARGIN = 1.5;

export class Patience {
  #limits;
  #timeouts = 0;
  /** How long the last answer took, with a margin. */
  expected = 0;

  /** @param {number[]} limits In milliseconds: for the try after one timeout, after two, and so on. */
  constructor(limits) {
    this.#limits = [SHORTEST, ...limits];
  }

  /** After this the relay no longer counts as in reach. */
  get late() {
    return Math.max(SHORTEST, this.expected);
  }

  /** After this the try is given up. */
  get limit() {
    return Math.max(this.late, this.#limits[this.#timeouts]);
  }

  grow() {
    this.#timeouts = Math.min(this.#timeouts + 1, this.#limits.length - 1);
  }

  /** @param {number} askedAt When the answer that has just come was asked for, by `performance.now()`. */
  learn(askedAt) {
    this.#timeouts = 0;
    this.expected = Math.min(MARGIN * (performance.now() - askedAt), Math.max(...this.#limits));
  }
}
