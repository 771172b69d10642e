// Writes to one relay, for all its matches, and holds back when it refuses. Some ban an address that insists.

import { Patience } from "./patience.js";

/** @import { Line } from "./line.js" */

/** @typedef {"busy" | "clock" | "closed"} Refusal */
/** @typedef {{ line: Line, stamp: number, id?: string, sentAt: number, timers: number[] }} Write */

/** In seconds: the pause after each refusal in a row. Ten of them take over an hour. */
const PAUSES = [10, 20, 30, 60, 120, 300, 600, 1200, 3600];
/** Where a relay that wants no events begins among the pauses. */
const CLOSED_STEP = 4;
/** How many events may await their answer, and so be refused together. */
const MOST_UNANSWERED = 2;
/** In milliseconds: a write with no answer by now makes the socket suspect. */
const SUSPICION = 2000;
/** In milliseconds: a write that is still unanswered on a living socket counts as refused. */
const LONGEST_WAIT = 96_000;
/** In milliseconds, between copies that are only spares. They must leave most of the relay's allowance to moves. */
const SPARE_GAP = 30_000;

/** @param {string} reason A relay's own words. @returns {Refusal} */
function refusalOf(reason) {
  if (/^(banned|blocked|restricted|auth-required|pow)/.test(reason)) return "closed";
  if (/created_at|future|too (late|early|old)|expired|timestamp/i.test(reason)) return "clock";
  return /^error|rate.?limit|slow down/i.test(reason) ? "busy" : "closed";
}

export class Outbox {
  #relay;
  /** @type {Set<Write>} */
  #writes = new Set();
  #refusals = 0;
  #pause = 0;
  #spareGap = 0;
  patience = new Patience([48_000, LONGEST_WAIT]);
  /** Why the relay did not take the last event. @type {Refusal | undefined} */
  refusal;

  /** @param {{ lines: Set<Line>, send: (message: unknown[]) => void, onSilence: () => void }} relay */
  constructor(relay) {
    this.#relay = relay;
  }

  get isWaiting() {
    return this.#writes.size > 0;
  }

  /** Sends whatever is due, as far as the relay allows. */
  flush() {
    while (!this.#pause && this.#writes.size < (this.refusal ? 1 : MOST_UNANSWERED)) {
      const line = this.#next();
      if (!line) return;
      this.#write(line).catch(reportError);
    }
  }

  /** @param {unknown} id An event's. @param {boolean} isTaken @param {string} [reason] */
  answer(id, isTaken, reason = "") {
    const write = [...this.#writes].find((write) => write.id && write.id === id);
    if (!write) return;
    this.patience.learn(write.sentAt);
    // It has this event or a later one, which reading back will show.
    const isHeld = /^(duplicate|replaced)/.test(reason);
    this.#settle(write, isTaken || isHeld ? undefined : refusalOf(reason));
  }

  /** The socket is gone. A pause outlasts it. */
  abandon() {
    for (const write of this.#writes) this.#forget(write);
  }

  /** The device's time has changed, so an event that was refused for its date may now pass. */
  retryDated() {
    if (this.refusal === "clock") this.#resume();
  }

  #next() {
    const due = [...this.#relay.lines].filter(({ isDue }) => isDue);
    const pressing = due.find(({ isUrgent }) => isUrgent) ?? due.find(({ isSpare }) => !isSpare);
    if (pressing || this.#spareGap || due.length === 0) return pressing;

    this.#spareGap = setTimeout(() => {
      this.#spareGap = 0;
      this.flush();
    }, SPARE_GAP);
    return due[0];
  }

  /** @param {Line} line */
  async #write(line) {
    const sealed = line.handOver();
    if (!sealed) return;
    /** @type {Write} */
    const write = { line, stamp: sealed.stamp, sentAt: performance.now(), timers: [] };
    this.#writes.add(write);
    const event = await sealed.event;
    if (!this.#writes.has(write)) return;

    write.id = event.id;
    write.timers = [
      setTimeout(this.#relay.onSilence, SUSPICION),
      setTimeout(() => this.#settle(write, "closed"), LONGEST_WAIT),
    ];
    this.#relay.send(["EVENT", event]);
  }

  /** @param {Write} write @param {Refusal | undefined} refusal */
  #settle(write, refusal) {
    this.#forget(write);
    this.refusal = refusal;
    if (refusal) {
      this.#holdBack(refusal);
      write.line.onRefused(write.stamp);
    } else {
      this.#refusals = 0;
      write.line.onTaken(write.stamp);
    }

    for (const line of this.#relay.lines) line.review();
    this.flush();
  }

  /** @param {Refusal} refusal */
  #holdBack(refusal) {
    const step = Math.min(Math.max(this.#refusals, refusal === "closed" ? CLOSED_STEP : 0), PAUSES.length - 1);
    this.#refusals = step + 1;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#resume(), 1000 * PAUSES[step]);
  }

  #resume() {
    clearTimeout(this.#pause);
    this.#pause = 0;
    this.flush();
  }

  /** @param {Write} write */
  #forget(write) {
    this.#writes.delete(write);
    for (const timer of write.timers) clearTimeout(timer);
  }
}
