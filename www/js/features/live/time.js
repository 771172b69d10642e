// Tells Rust the true time, whenever it needs that.

import { Matches } from "#page";
import { sleep } from "../../browser/dom.js";
import { trialEvent } from "../../relays/check.js";
import { timeAndRoundTrip } from "../../relays/host-time.js";

/** @import { Table } from "#page" */

/** In milliseconds: how long the game waits for the host's answer. */
const HOLD = 4000;
/** In milliseconds, after a failure. */
const RETRY = 20_000;
/** In milliseconds. A slower answer says too little about when it was given. */
const QUICK = 1500;

/** @type {Promise<void> | undefined} */
let asking;
let retryTimer = 0;

/** Fires `answer` when Rust has been told the time, or that there is none, and `retry` when another try is due. */
export const timeEvents = new EventTarget();

/** @param {Table} table */
async function ask(table) {
  let answer = await timeAndRoundTrip();
  // The first may have waited for a handshake.
  if (answer.hostTime !== undefined && answer.roundTrip > QUICK) answer = await timeAndRoundTrip();

  asking = undefined;
  if (answer.hostTime === undefined) {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => timeEvents.dispatchEvent(new Event("retry")), RETRY);
  }
  Matches.setTime(table, answer.hostTime, answer.roundTrip);
  timeEvents.dispatchEvent(new Event("answer"));
}

/** Whether the time is needed, and nobody has tried for it yet. @param {Table} table */
export const isTimeDue = (table) => !asking && Matches.timeCheck(table) === "due";

/** Asks the host unless the time is known, and waits a little for the answer. @param {Table} table */
export async function learnTime(table) {
  if (Matches.timeCheck(table) === "passed") return;
  asking ??= ask(table);
  await Promise.race([asking, sleep(HOLD)]);
}

/** An event with which to try the relays. @param {Table} table */
export async function datedTrial(table) {
  await learnTime(table);
  return trialEvent(Matches.kind(), Math.floor(Matches.now(table) / 1000));
}
