// Runs the engine's tasks in a worker, one at a time, and survives the worker's failure.

import init, { think } from "#worker";
import { fetchWorkerModule, newWorker } from "../browser/files.js";

/** @import { Task } from "#page" */

/** In milliseconds: how long a new worker is waited for, and then each of its answers. */
const START_PATIENCE = 3000;
const PATIENCE = 10_000;
/** In milliseconds: after a worker has hung, none is tried for this long. */
const REST = 300_000;
const TRIES = 2;
/** With no worker, the page itself thinks, for no longer than a player would notice. */
const TIME_WITHOUT_WORKER = 30;

export class Engine {
  /** Kept by the page, since every cancelled search ends a worker. @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** Whether the worker's script has run. A worker that starts late is used from the next task on. */
  #started = Promise.resolve(false);
  #restsUntil = 0;
  /**
   * Ends the search under way with no answer.
   * @type {(() => void) | undefined}
   */
  #abandon;

  /** The worker is fetched only when it is first needed, so that it does not hold up the first move. */
  #start() {
    if (this.#worker || performance.now() < this.#restsUntil) return;
    this.#started = new Promise((resolve) => {
      const worker = newWorker();
      setTimeout(() => resolve(false), START_PATIENCE);
      worker.onmessage = () => {
        resolve(true);
        this.#started = Promise.resolve(true);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(false);
        if (worker === this.#worker) this.#discard();
      };
      this.#worker = worker;
    }).catch(() => false);
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} signal Cancels the search.
   * @returns {Promise<string>} The answer, or nothing if it was cancelled. Rejects if the engine did not arrive.
   */
  async solve(task, signal) {
    this.#start();
    const module = await this.#load();
    // A worker deep in a search hears no message, so ending it is the only way to stop it.
    signal.addEventListener("abort", () => {
      if (this.#abandon) this.#discard();
    });

    for (let attempt = 0; attempt < TRIES && !signal.aborted; attempt++) {
      this.#start();
      const hasStarted = await this.#started;
      if (!hasStarted || signal.aborted) continue;
      const answer = await this.#ask(module, task);
      if (answer) return answer;
    }
    if (signal.aborted) return "";

    await init({ module_or_path: module });
    if (signal.aborted) return "";
    return think(task.job, TIME_WITHOUT_WORKER) ?? "";
  }

  /** A download that fails is forgotten, so that the next task tries again. */
  async #load() {
    this.#module ??= fetchWorkerModule();
    try {
      return await this.#module;
    } catch (error) {
      this.#module = undefined;
      throw error;
    }
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Task} task
   * @returns {Promise<string>} Nothing if the worker fails.
   */
  async #ask(module, task) {
    const worker = this.#worker;
    if (!worker) return "";

    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        // A phone that sleeps stops its workers too, and that is no hang.
        if (!document.hidden) this.#restsUntil = performance.now() + REST;
        this.#discard();
      }, PATIENCE);
      /** @param {string} answer */
      const finish = (answer) => {
        clearTimeout(timer);
        this.#abandon = undefined;
        worker.onmessage = null;
        resolve(answer);
      };
      this.#abandon = () => finish("");
      worker.onmessage = ({ data }) => {
        if (data) finish(data);
        else this.#discard();
      };
      try {
        worker.postMessage({ module, task });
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
