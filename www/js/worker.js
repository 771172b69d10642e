// The engine's thread. It is sent the compiled module with each task, and answers in text.

import init, { think } from "#worker";

/** @import { Task } from "#page" */

addEventListener("message", async (/** @type {MessageEvent<{ module: WebAssembly.Module, task: Task }>} */ event) => {
  const { module, task } = event.data;
  try {
    await init({ module_or_path: module });
    postMessage(think(task.job));
  } catch {
    // No answer tells the page to start another worker. A failure in here would not reach it otherwise.
    postMessage("");
  }
});

postMessage("started");
