// One seat in one match, over all its relays: it seals the player's event, checks the others', and says how it stands.

import { authorOf, Cipher } from "./events.js";
import { Line } from "./line.js";

/** @import { Connection, Reach, Report } from "#page" */
/** @import { NostrEvent } from "./events.js" */

/**
 * @typedef {object} Owner
 * @property {(report: Report) => void} hear It calls `update` with whatever the report has changed.
 * @property {() => Promise<void>} prepare Awaited each time before the match comes into touch.
 */

/** In milliseconds: how long the first relay to answer waits for the others, which may know more. */
const GRACE = 1500;
/** In milliseconds: a tab out of sight leaves the sending to the one that the player is using. */
const HIDDEN_WAIT = 1500;

export class Channel {
  #owner;
  #cipher;
  #lines;
  /** The stamp of each author's latest event that has been passed on. @type {Map<string, number>} */
  #latest = new Map();
  /** @type {{ stamp: number, text: string, id?: string, event: Promise<NostrEvent> } | undefined} */
  #sealed;
  #confirmed = 0;
  /** @type {Reach} */
  #reach = "connecting";
  /**
   * How far the match has come since a relay first answered. It is dropped when none does.
   * @type {{ timer: number, step: "gathering" | "preparing" | "done" } | undefined}
   */
  #touch;
  #hiddenWait = 0;
  /** Whether the event has just been dated for one relay, which serves for the others too. */
  #isDated = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  connection;
  /** The player's public key. @type {string | undefined} */
  author;
  isShown = false;
  isClosed = false;

  /** @param {Connection} connection @param {Owner} owner */
  constructor(connection, owner) {
    this.connection = connection;
    this.author = connection.own && authorOf(connection.own.signingKey);
    this.#owner = owner;
    this.#cipher = new Cipher(connection);
    this.#lines = connection.relays.map((url) => new Line(this, url));
    for (const line of this.#lines) line.listen();
  }

  /** Of the player's event, or 0 if there is none. */
  get stamp() {
    return this.connection.own?.stamp ?? 0;
  }

  get isHeld() {
    return this.#lines.some(({ holds }) => holds >= this.stamp);
  }

  get mayPublish() {
    return this.#touch?.step === "done" && !this.#hiddenWait && !this.isClosed;
  }

  /** @param {Connection} connection */
  update(connection) {
    const { authors, own } = this.connection;
    this.connection = connection;
    if (connection.own?.signingKey !== own?.signingKey) {
      this.author = connection.own && authorOf(connection.own.signingKey);
    }
    if (`${connection.authors}` !== `${authors}`) {
      for (const line of this.#lines) line.listen();
    }
    if (connection.own?.stamp === own?.stamp) return;

    if (document.hidden && !this.#isDated) this.#waitWhileHidden();
    this.inOrder(() => this.review());
  }

  /** Resolves once each relay has said afresh what it holds or has failed, and their events have been passed on. */
  async askAgain() {
    await Promise.all(this.#lines.map((line) => line.askAfresh()));
    await this.#queue;
  }

  close() {
    this.isClosed = true;
    for (const line of this.#lines) line.close();
  }

  /** Checking an event takes time, and whatever a relay did next must wait for it. @param {() => unknown} work */
  inOrder(work) {
    this.#queue = this.#queue.then(() => this.isClosed || work()).catch(reportError);
  }

  /** @param {string | undefined} author With none, the latest of anyone's. */
  latestStamp(author) {
    return author ? (this.#latest.get(author) ?? 0) : Math.max(0, ...this.#latest.values());
  }

  /**
   * Passes an event on if it is its author's latest.
   * @param {NostrEvent} event
   * @param {boolean} isFresh
   * @returns {Promise<"new" | "known" | "forged">}
   */
  async take(event, isFresh) {
    const { pubkey: author, created_at: stamp } = event;
    if (stamp <= this.latestStamp(author)) return "known";

    const sealed = this.#sealed;
    const isEcho = author === this.author && stamp === sealed?.stamp && sealed.id && event.id === sealed.id;
    const text = isEcho ? sealed.text : await this.#cipher.open(event);
    if (text === undefined) return "forged";
    this.#latest.set(author, stamp);
    this.#tell({ event: { author, stamp, text, isFresh } });
    return "new";
  }

  /** A relay has served the player's event. @param {number} stamp */
  confirm(stamp) {
    if (stamp <= this.#confirmed || stamp > this.stamp) return;
    this.#confirmed = stamp;
    this.#tell({ sent: stamp });
  }

  /** The player's event as it is to leave now. Only the latest is ever sent. */
  handOver() {
    if (!this.#isDated) {
      this.#isDated = true;
      queueMicrotask(() => {
        this.#isDated = false;
      });
      this.#tell("sending");
    }

    const { own } = this.connection;
    if (!own || !this.author) return undefined;
    if (this.#sealed?.stamp === own.stamp) return this.#sealed;
    const event = this.#cipher.seal(this.author, own);
    const sealed = { stamp: own.stamp, text: own.text, event };
    event.then(({ id }) => Object.assign(sealed, { id }));
    this.#sealed = sealed;
    return sealed;
  }

  /** Call when a line has changed. It reports any change of reach, and sends what is due. */
  review() {
    this.#comeIntoTouch();
    const reach = this.#findReach();
    if (reach !== this.#reach) {
      this.#reach = reach;
      this.#tell({ reach });
    }

    for (const line of this.#lines) {
      if (line.isDue) line.flush();
    }
  }

  /** @param {Line["state"]} wanted */
  #hasLine(wanted) {
    return this.#lines.some(({ state }) => state === wanted);
  }

  #comeIntoTouch() {
    if (!this.#hasLine("ready")) {
      clearTimeout(this.#touch?.timer);
      this.#touch = undefined;
      return;
    }

    this.#touch ??= { step: "gathering", timer: setTimeout(() => this.#prepare(), GRACE) };
    if (!this.#hasLine("connecting")) this.#prepare();
  }

  async #prepare() {
    const touch = this.#touch;
    if (touch?.step !== "gathering") return;
    touch.step = "preparing";
    await this.#owner.prepare();
    this.inOrder(() => {
      touch.step = "done";
      this.review();
    });
  }

  /** @returns {Reach} */
  #findReach() {
    if (this.#touch && this.#touch.step !== "done") return "connecting";
    if (this.#lines.some(({ isWorking }) => isWorking)) return "connected";
    if (this.#hasLine("connecting")) return "connecting";
    return this.#lines.some(({ state, refusal }) => state === "ready" && refusal === "clock")
      ? "wrongClock"
      : "offline";
  }

  #waitWhileHidden() {
    this.#hiddenWait ||= setTimeout(() => {
      this.#hiddenWait = 0;
      this.inOrder(() => this.review());
    }, HIDDEN_WAIT);
  }

  /** @param {Report} report */
  #tell(report) {
    if (!this.isClosed) this.#owner.hear(report);
  }
}
