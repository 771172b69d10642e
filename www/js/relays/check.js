// Tries relays, since no list of them stays true: an event is written to each, and read back on a second connection.

import { Cipher, newKeys, newSecret } from "./events.js";
import { openSocket } from "./socket.js";

/** @import { NostrEvent } from "./events.js" */

/** @typedef {"passed" | "unreachable" | "refused" | "withheld" | "slow"} Result */

/** In milliseconds: how long a relay may take. An `OK` has been seen to take 57 s. */
const PATIENCE = 65_000;
/** In milliseconds: how long a player who is inviting waits for the other relays, once one has passed. */
const GRACE = 2000;
/** In milliseconds: a slow relay is asked for the event without waiting for its `OK`, or the two waits would add up. */
const EARLY_READ = 3000;
/** In milliseconds: some relays say `OK` a moment before they can serve the event. */
const SECOND_READ = 1000;
/** In seconds: how long relays are asked to keep the event. */
const LIFETIME = 600;

/** @returns {Promise<string[] | "download" | "none">} The site's relays for new games, or why there are none. */
export async function listedRelays() {
  // Beside the page and not in the release, so that a host can edit it.
  const response = await fetch("relays.json", { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) return "download";
  const listed = await response.json().catch(() => undefined);
  return Array.isArray(listed) && listed.length > 0 ? [...new Set(listed.map(String))] : "none";
}

/**
 * An event like a new game's, from a key that no relay knows.
 * @param {number} kind
 * @param {number} stamp The true time, in seconds.
 */
export function trialEvent(kind, stamp) {
  const keys = newKeys();
  const cipher = new Cipher({ kind, name: newSecret(), readKey: newSecret() });
  return cipher.seal(keys.public, { signingKey: keys.signing, stamp, expiry: stamp + LIFETIME, text: "" });
}

/**
 * @param {string} url
 * @param {NostrEvent} event
 * @param {AbortSignal} signal Ends the wait, and the relay then counts as slow.
 * @returns {Promise<Result>}
 */
function tryRelay(url, event, signal) {
  const [[, name]] = event.tags;
  const filter = { kinds: [event.kind], "#d": [name] };

  return new Promise((resolve) => {
    let opened = 0;
    let readTimer = 0;
    const limit = setTimeout(() => finish(opened ? "slow" : "unreachable"), PATIENCE);
    const onClose = () => finish("unreachable");
    const writer = openSocket(url, { onOpen, onMessage: hearWriter, onClose });
    const reader = openSocket(url, { onOpen, onMessage: hearReader, onClose });
    signal.addEventListener("abort", () => finish("slow"));

    /** @param {Result} result */
    function finish(result) {
      clearTimeout(limit);
      clearTimeout(readTimer);
      writer.close();
      reader.close();
      resolve(result);
    }

    /** @param {"early" | "first" | "second"} id @param {number} wait */
    function read(id, wait) {
      clearTimeout(readTimer);
      readTimer = setTimeout(() => reader.send(["REQ", id, filter]), wait);
    }

    function onOpen() {
      opened++;
      if (opened < 2) return;
      writer.send(["EVENT", event]);
      read("early", EARLY_READ);
    }

    /** @param {any[]} message */
    function hearWriter([type, id, isTaken]) {
      if (type !== "OK" || id !== event.id) return;
      if (isTaken === true) read("first", 0);
      else finish("refused");
    }

    /** @param {any[]} message */
    function hearReader([type, id, found]) {
      if (type === "EVENT" && found?.id === event.id) finish("passed");
      if (type === "EOSE" && id === "first") read("second", SECOND_READ);
      if (type === "CLOSED" || (type === "EOSE" && id === "second")) finish("withheld");
    }
  });
}

/**
 * @param {NostrEvent} event From `trialEvent`.
 * @param {string[]} urls
 * @param {object} [options]
 * @param {(url: string, result: Result) => void} [options.onResult] Called once for each relay.
 * @param {boolean} [options.isHurried] Whether to stop soon after the first relay has passed.
 * @param {AbortSignal} [options.signal] Ends the check, with no more results and no relay passed.
 * @returns {Promise<string[]>} Those that passed, in the order given.
 */
export async function checkRelays(event, urls, { onResult, isHurried, signal } = {}) {
  if (signal?.aborted) return [];
  const enough = new AbortController();
  signal?.addEventListener("abort", () => enough.abort());

  /** @param {string} url */
  async function check(url) {
    const result = await tryRelay(url, event, enough.signal);
    if (result === "passed" && isHurried) setTimeout(() => enough.abort(), GRACE);
    if (!signal?.aborted) onResult?.(url, result);
    return result;
  }

  const results = await Promise.all(urls.map(check));
  return signal?.aborted ? [] : urls.filter((_, index) => results[index] === "passed");
}
