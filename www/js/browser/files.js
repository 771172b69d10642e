// The site's own files. They lie beside the built script, in a folder that is named after the release. In the game as one
// file they are elements of the page.

/** @param {string} name @returns {string} */
export const addressOf = (name) => new URL(name, import.meta.url).href;

/** In milliseconds: a download of the worker's wasm that takes longer has stalled. */
const DOWNLOAD_PATIENCE = 20_000;

/** @param {string} name */
const packed = (name) => document.querySelector(`[data-file="${name}"]`)?.textContent ?? "";

/** @param {string} name The file is gzipped, and in base 64. */
async function unpack(name) {
  const { body } = await fetch(`data:;base64,${packed(name)}`);
  const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "application/json" };
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * Takes over the request that boot.js made for this file, if there is one.
 * @param {string} name
 * @param {RequestInit} [options]
 * @returns {Promise<Response>} Rejects unless the host has the file.
 */
export async function fetchFile(name, options) {
  const early = window.earlyRequests?.[name];
  delete window.earlyRequests?.[name];
  const response = await (ONE_FILE ? unpack(name) : (early ?? fetch(addressOf(name), options)));
  if (!response.ok) throw new Error(`${name} did not arrive: ${response.status}`);
  return response;
}

/** Not compiled as it streams in, which would need the host to send the right content type. */
export async function fetchWorkerModule() {
  const response = await fetchFile("worker.wasm", { signal: AbortSignal.timeout(DOWNLOAD_PATIENCE) });
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {string | undefined} */
let packedWorker;

export function newWorker() {
  if (!ONE_FILE) return new Worker(addressOf("worker.js"), { type: "module" });
  // A page that is opened from a folder may not start a module.
  packedWorker ??= URL.createObjectURL(new Blob([packed("worker.js")], { type: "text/javascript" }));
  return new Worker(packedWorker);
}
