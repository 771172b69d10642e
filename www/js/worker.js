// The engine's thread. It is sent the compiled module with each task, and answers with a move.

import init, { think } from "../igisoro.js";

/** @import { Task } from "./game.js" */

addEventListener("message", async (/** @type {MessageEvent<{ module: WebAssembly.Module, task: Task }>} */ event) => {
  const { module, task } = event.data;
  try {
    await init({ module_or_path: module });
    postMessage(think(task.rules, task.position, task.level, task.beginning));
  } catch {
    // No move tells the page to start another worker. A failure in here would not reach it otherwise.
    postMessage("");
  }
});
