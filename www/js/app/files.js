// The site's own files. They lie beside the built script, in a folder that is named after the release.

/** @param {string} name @returns {string} */
export const addressOf = (name) => new URL(name, import.meta.url).href;

/**
 * Takes over the request that boot.js made for this file, if there is one.
 * @param {string} name
 * @param {RequestInit} [options]
 * @returns {Promise<Response>} Rejects unless the host has the file.
 */
export async function fetchFile(name, options) {
  const early = window.earlyRequests?.[name];
  delete window.earlyRequests?.[name];
  const response = await (early ?? fetch(addressOf(name), options));
  if (!response.ok) throw new Error(`${name} did not arrive: ${response.status}`);
  return response;
}

/** @type {Map<string, Promise<any>>} */
const downloads = new Map();
/** How often each download has failed. @type {Record<string, number>} */
const failures = {};

/**
 * Shares one download between its callers, and forgets it if it fails.
 * @param {string} name
 * @param {(failures: number) => Promise<unknown>} download
 * @param {number} [patience] In milliseconds, before it counts as failed.
 */
export function once(name, download, patience = 15_000) {
  const forget = (/** @type {unknown} */ error) => {
    downloads.delete(name);
    failures[name] = (failures[name] ?? 0) + 1;
    throw error;
  };
  const tooLong = () => new Promise((_, reject) => patience < Infinity && setTimeout(reject, patience));
  if (!downloads.has(name)) downloads.set(name, Promise.race([download(failures[name] ?? 0), tooLong()]).catch(forget));
  return /** @type {Promise<any>} */ (downloads.get(name));
}
