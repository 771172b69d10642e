// Has a worker read a text, since a large one takes seconds.

import init, { read } from "#worker";
import { fetchWorkerModule, newWorker } from "../../browser/files.js";

/** @import { Message } from "#page" */

/**
 * What a text holds, as in src/web/worker.rs.
 * @typedef {object} Reading
 * @property {string[]} records
 * @property {Message[]} refusals Only the first few.
 * @property {number} refused
 * @property {Message[]} passedOver
 * @property {string} [link]
 * @property {number} otherLinks
 * @property {string} [puzzle]
 */

/** In milliseconds: how long a new worker is waited for. */
const START_PATIENCE = 3000;

/** @type {WebAssembly.Module | undefined} */
let module;

/**
 * @param {string} content
 * @param {string | undefined} fileName Pasted text has none.
 * @param {string[]} records The games are added to these as they are read.
 * @returns {Promise<Reading>} Rejects if the reader did not arrive, or failed.
 */
export async function readText(content, fileName, records) {
  const take = (/** @type {string[]} */ more) => records.push(...more);
  module ??= await fetchWorkerModule();
  const worker = await startWorker().catch(() => undefined);

  /** @type {Reading} */
  let reading;
  if (worker) {
    reading = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (Array.isArray(data)) take(data);
        else if (data) resolve(data);
        else reject(new Error("The worker failed."));
      };
      worker.postMessage({ module, content, fileName });
    }).finally(() => worker.terminate());
  } else {
    await init({ module_or_path: module });
    reading = read(content, fileName, take);
  }
  take(reading.records);
  return reading;
}

/** @returns {Promise<Worker>} */
function startWorker() {
  return new Promise((resolve, reject) => {
    const worker = newWorker();
    const giveUp = () => {
      worker.terminate();
      reject(new Error("The worker did not start."));
    };
    const timer = setTimeout(giveUp, START_PATIENCE);
    worker.onmessage = () => {
      clearTimeout(timer);
      resolve(worker);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
  });
}
