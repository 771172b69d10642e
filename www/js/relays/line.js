// One match at one relay: whether the relay answers, and whether it serves the player's event.

import { sleep } from "../browser/dom.js";
import { filterAfter, filtersFor } from "./filters.js";
import { relayAt } from "./relay.js";

/** @import { Channel } from "./channel.js" */
/** @import { NostrEvent } from "./events.js" */

/** In milliseconds, before each reading back of an event that a relay has taken and not pushed. */
const READ_BACK_WAITS = [250, 2000];
/** A match with a clock is asked about this many times as often as one without. */
const TIMED_WEIGHT = 20;

export class Line {
  #channel;
  #relay;
  /** Ready means that what the relay holds has been passed on. @type {"connecting" | "ready" | "lost"} */
  state = "connecting";
  /** The state that it will have when the events before it have been checked. */
  #coming = { state: this.state };
  /** The stamp of the player's event that the relay has served on this socket. */
  holds = 0;
  /** The stamp of the player's event that it has been given on this socket, and has not refused. */
  #handed = 0;
  /** The stamp of an event that it took and would not serve. */
  #withheld = 0;
  /** So that a watcher asks about each player in turn. */
  #questions = 0;
  /** Chance makes each relay begin with another match. */
  #askedAt = performance.now() - 1000 * Math.random();

  /** @param {Channel} channel @param {string} url */
  constructor(channel, url) {
    this.#channel = channel;
    this.#relay = relayAt(url);
  }

  get topic() {
    return this.#channel.connection;
  }

  get isTimed() {
    return this.#channel.connection.isTimed;
  }

  get isShown() {
    return this.#channel.isShown;
  }

  get isUrgent() {
    return this.isShown || this.isTimed;
  }

  /** Whether another relay has the player's event already. */
  get isSpare() {
    return this.#channel.isHeld;
  }

  /** Whether the relay can be given an event that it lacks. */
  get isDue() {
    // A stamp may go down, when the clock that made it has been put right.
    const { stamp } = this.#channel;
    const isLacking = this.holds < stamp && this.#handed !== stamp;
    return isLacking && this.state === "ready" && this.#channel.mayPublish;
  }

  /** Why the relay does not take the player's event. */
  get refusal() {
    return this.holds < this.#channel.stamp ? this.#relay.outbox.refusal : undefined;
  }

  get isWorking() {
    return this.state === "ready" && !this.#withheld && (!this.refusal || this.refusal === "busy");
  }

  listen() {
    this.#relay.listen(this);
  }

  close() {
    this.#relay.stop(this);
  }

  flush() {
    this.#relay.outbox.flush();
  }

  askAfresh() {
    return this.#relay.askAfresh(this);
  }

  review() {
    this.#channel.inOrder(() => this.#channel.review());
  }

  /** A relay is ready only once its events have been checked, but it is out of reach at once. @param {Line["state"]} state */
  setState(state) {
    if (state === this.#coming.state) return;
    const coming = { state };
    this.#coming = coming;
    if (state !== "ready") this.state = state;
    this.#channel.inOrder(() => {
      if (coming === this.#coming) this.state = state;
      this.#channel.review();
    });
  }

  /** The relay may come back empty, so it no longer counts as holding anything. */
  forgetSocket() {
    this.#channel.inOrder(() => {
      this.holds = 0;
      this.#handed = 0;
    });
  }

  /** How much it deserves the next question. @param {number} now */
  neglect(now) {
    return (now - this.#askedAt) * (this.isTimed ? TIMED_WEIGHT : 1);
  }

  /** The filters for what the relay may hold and the page lacks. */
  nextQuestion() {
    this.#askedAt = performance.now();
    const { author: own } = this.#channel;
    const others = this.topic.authors.filter((author) => author !== own);
    const other = others.at(this.#questions++ % others.length);

    const filters = [filterAfter(this.topic, other, this.#channel.latestStamp(other))];
    if (own && this.holds < this.#handed) filters.push(filterAfter(this.topic, own, this.#handed - 1));
    return filters;
  }

  /** @param {NostrEvent} event Its signature is unchecked. @param {"stored" | "pushed" | "asked"} how */
  receive(event, how) {
    // Unless the line is new or has slept, the relay lacked the event when it last answered.
    const isFresh = how !== "stored" && this.state !== "connecting";
    this.#channel.inOrder(async () => {
      const verdict = await this.#channel.take(event, isFresh);
      if (verdict === "forged") return this.#relay.blame();

      if (event.pubkey === this.#channel.author) this.#onServed(event.created_at);
      else if (verdict === "new" && how === "asked") this.#relay.renewSubscriptions();
    });
  }

  handOver() {
    const sealed = this.#channel.handOver();
    if (sealed) this.#handed = sealed.stamp;
    return sealed;
  }

  /** @param {number} stamp */
  onRefused(stamp) {
    if (this.#handed === stamp) this.#handed = 0;
  }

  /** An `OK` is only the relay's word: some take events that they show to nobody. @param {number} stamp */
  async onTaken(stamp) {
    for (const wait of READ_BACK_WAITS) {
      await sleep(wait);
      if (this.holds >= stamp || this.#channel.isClosed) return;
      const isAnswered = await this.#relay.ask([this], filtersFor([this.topic]));
      if (!isAnswered) return;
    }

    this.#channel.inOrder(() => {
      if (this.holds < stamp) this.#withheld = stamp;
      this.#channel.review();
    });
  }

  /** @param {number} stamp */
  #onServed(stamp) {
    this.holds = Math.max(this.holds, stamp);
    if (stamp >= this.#withheld) this.#withheld = 0;
    this.#channel.confirm(stamp);
    this.#channel.review();
  }
}
