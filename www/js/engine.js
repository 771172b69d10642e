// Runs the engine's tasks in a worker, one at a time, and survives the worker's failure.

import { compiledModule, think } from "../igisoro.js";

/** @import { Task } from "./view.js" */

/** A worker that says nothing for this many milliseconds has failed. It may first have to be downloaded. */
const PATIENCE = 12_000;
const TRIES = 2;
/** With no worker at all, the page itself thinks, for no longer than a player would notice. */
const TIME_WITHOUT_WORKER = 30;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /**
   * Ends the search under way with no answer.
   * @type {(() => void) | undefined}
   */
  #abandon;

  /** The worker is fetched only when it is first needed, so that it does not hold up the first move. */
  #start() {
    try {
      if (this.#worker) return;
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        if (worker === this.#worker) this.#discard();
      });
      this.#worker = worker;
    } catch {
      // `solve` does without.
    }
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal Cancels the search.
   * @returns {Promise<string>} The answer, or nothing if it was cancelled.
   */
  async solve(task, signal) {
    // A worker deep in a search hears no message, so ending it is the only way to stop it.
    signal.addEventListener("abort", () => this.#abandon && this.#discard());
    for (let attempt = 0; attempt < TRIES && !signal.aborted; attempt++) {
      const answer = await this.#ask(task);
      if (answer) return answer;
    }
    return signal.aborted ? "" : (think(task.job, TIME_WITHOUT_WORKER) ?? "");
  }

  /**
   * @param {Task} task
   * @returns {Promise<string>} Nothing if the worker fails.
   */
  #ask(task) {
    this.#start();
    const worker = this.#worker;
    return new Promise((resolve) => {
      if (!worker) return resolve("");
      const timer = setTimeout(() => this.#discard(), PATIENCE);
      /** @param {string} answer */
      const finish = (answer) => {
        clearTimeout(timer);
        this.#abandon = undefined;
        worker.onmessage = null;
        resolve(answer);
      };
      this.#abandon = () => finish("");
      worker.onmessage = ({ data }) => (data ? finish(data) : this.#discard());
      try {
        worker.postMessage({ module: compiledModule(), task });
      } catch {
        this.#discard();
      }
    });
  }

  #discard() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#abandon?.();
  }
}
