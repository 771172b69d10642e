// One seat in one match: it keeps the player's latest event on every relay, and passes on what they send.

import { Cipher, KIND } from "./events.js";
import { relayAt } from "./relay.js";

/** @import { Connection, Reach, Report } from "#page" */
/** @import { NostrEvent } from "./events.js" */

/**
 * How the match stands with one relay.
 * @typedef {object} Line
 * @property {import("./relay.js").Relay} relay
 * @property {"connecting" | "ready" | "lost"} state
 * @property {number} holds The stamp of the player's event there.
 * @property {boolean} isSending Or waiting to try again.
 * @property {"" | "busy" | "clock" | "closed"} refusal Why it did not take the last event.
 * @property {number} refusals How many times in a row.
 */

/** In milliseconds, before another try at a relay that is busy, at first and at most, and at one that wants no events. */
const [BUSY_WAIT, LONGEST_BUSY_WAIT, CLOSED_WAIT] = [2000, 11_000, 120_000];
/** In milliseconds: a tab out of sight leaves the sending to the one that the player is using. */
const HIDDEN_WAIT = 1500;

/** @param {string} reason A relay's own words. @returns {Line["refusal"]} */
function refusalOf(reason) {
  if (/created_at|future|too (late|early|old)|expired|timestamp/i.test(reason)) return "clock";
  return /^refused (rate-limited|error|duplicate|replaced)/.test(reason) ? "busy" : "closed";
}

export class Channel {
  #id = `${Math.random()}`;
  #connection;
  #cipher;
  #tell;
  /** @type {Line[]} */
  #lines;
  /** Each author's latest event that has been checked. @type {Map<string, { stamp: number, text: string }>} */
  #latest = new Map();
  /** @type {{ stamp: number, event: Promise<NostrEvent> } | undefined} */
  #own;
  /** Events are checked one at a time, in the order in which they came. */
  #queue = Promise.resolve();
  /** Those who wait for a relay's next answer. @type {(() => void)[]} */
  #askers = [];
  #isClosed = false;

  /** @param {Connection} connection @param {(report: Report) => void} tell */
  constructor(connection, tell) {
    this.#connection = connection;
    this.#cipher = new Cipher(connection);
    this.#tell = (/** @type {Report} */ report) => this.#isClosed || tell(report);
    const line = (/** @type {string} */ url) =>
      /** @type {Line} */ ({
        relay: relayAt(url),
        state: "connecting",
        holds: 0,
        isSending: false,
        refusal: "",
        refusals: 0,
      });
    this.#lines = connection.relays.map(line);
    this.#listen();
  }

  get connection() {
    return this.#connection;
  }

  /** @returns {Reach} */
  get reach() {
    const lines = this.#lines;
    if (lines.some(({ state, refusal }) => state === "ready" && (!refusal || refusal === "busy"))) return "connected";
    if (lines.some(({ state }) => state === "connecting")) return "connecting";
    return lines.some(({ refusal }) => refusal === "clock") ? "wrongClock" : "offline";
  }

  /** Call when the game may have changed. @param {Connection} connection */
  update(connection) {
    const isOther = `${connection.authors}` !== `${this.#connection.authors}`;
    this.#connection = connection;
    if (isOther) this.#listen();
    for (const line of this.#lines) this.#send(line);
  }

  /** Tells the game all that is known, as when it has just come on the board. */
  repeat() {
    this.#tell({ reach: this.reach });
    for (const [author, { stamp, text }] of this.#latest) {
      // The player's own would be taken for proof that a relay has it.
      if (author !== this.#cipher.author) this.#tell({ event: [author, stamp, text] });
    }
  }

  /** @returns {Promise<void>} Resolves once a relay has said afresh what it holds. */
  askAgain() {
    this.#listen();
    return new Promise((resolve) => this.#askers.push(resolve));
  }

  close() {
    this.#isClosed = true;
    for (const { relay } of this.#lines) relay.stop(this.#id);
  }

  #listen() {
    const { name, authors } = this.#connection;
    const filter = { kinds: [KIND], "#d": [name], ...(authors.length && { authors }), limit: 20 };
    const inOrder = (/** @type {() => unknown} */ run) => {
      this.#queue = this.#queue.then(run).then(() => {}, reportError);
    };
    for (const line of this.#lines) {
      line.relay.listen(this.#id, {
        filter,
        onEvent: (event) => inOrder(() => this.#receive(line, event)),
        onReady: () =>
          inOrder(() => {
            this.#change(line, { state: "ready" });
            for (const answer of this.#askers.splice(0)) answer();
            this.#send(line);
          }),
        // It may come back empty.
        onLost: (isRetrying) =>
          inOrder(() => this.#change(line, { state: isRetrying ? "connecting" : "lost", holds: 0 })),
      });
    }
  }

  /** @param {Line} line @param {Partial<Line>} changes */
  #change(line, changes) {
    const before = this.reach;
    Object.assign(line, changes);
    if (this.reach !== before || changes.refusal === "clock") this.#tell({ reach: this.reach });
  }

  /** @param {Line} line @param {NostrEvent} event Unchecked, so that it may be anything. */
  async #receive(line, event) {
    const { pubkey, created_at: stamp } = event ?? {};
    const [{ authors }, known] = [this.#connection, this.#latest.get(pubkey)];
    const isWanted = typeof pubkey === "string" && (!authors.length || authors.includes(pubkey));
    if (!isWanted || !Number.isInteger(stamp) || stamp <= 0 || stamp >= 2 ** 32) return line.relay.blame();
    const isOwn = pubkey === this.#cipher.author;
    if (stamp > (known?.stamp ?? 0)) {
      const text = await this.#cipher.open(event);
      if (text === undefined) return line.relay.blame();
      this.#latest.set(pubkey, { stamp, text });
      if (isOwn) line.holds = stamp;
      this.#tell({ event: [pubkey, stamp, text] });
      // The friend's may make sense only after the player's own, on a device that was behind.
      if (isOwn) this.repeat();
    } else if (isOwn && stamp === known?.stamp && !line.isSending) {
      // Another tab has sent it, or the answer was lost.
      line.holds = stamp;
      this.#tell({ sent: stamp });
    }
  }

  /** Only the latest event is ever sent. @param {Line} line */
  async #send(line) {
    const isDue = () => line.state === "ready" && line.holds < (this.#connection.own?.[1] ?? 0) && !this.#isClosed;
    if (line.isSending || !isDue()) return;
    line.isSending = true;
    const pause = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));
    if (document.hidden) await pause(HIDDEN_WAIT);
    while (isDue()) {
      const event = await this.#ownEvent();
      const reason = await line.relay.publish(event);
      if (reason === "lost") break;
      if (reason) {
        const [refusal, wait] = [refusalOf(reason), Math.min(BUSY_WAIT * 2 ** line.refusals, LONGEST_BUSY_WAIT)];
        this.#change(line, { refusal, refusals: line.refusals + 1 });
        await pause(refusal === "closed" ? CLOSED_WAIT : wait);
      } else {
        this.#change(line, { refusal: "", refusals: 0, holds: event.created_at });
        this.#tell({ sent: event.created_at });
      }
    }
    line.isSending = false;
  }

  #ownEvent() {
    const [, stamp = 0, expiry = 0, text = ""] = this.#connection.own ?? [];
    if (this.#own?.stamp === stamp) return this.#own.event;
    const event = this.#cipher.seal(stamp, expiry, text);
    // When it comes back it needs no check.
    event.then(({ pubkey }) => this.#latest.set(pubkey, { stamp, text }));
    this.#own = { stamp, event };
    return event;
  }
}
