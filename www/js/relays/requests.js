// What has been asked of a relay on one open socket: the subscriptions that its matches share, and passing questions.

import { filtersFor, isAbout } from "./filters.js";

/** @import { Filter, Topic } from "./filters.js" */
/** @import { Line } from "./line.js" */
/** @import { Socket } from "./socket.js" */

/**
 * @typedef {object} Request
 * @property {Line[]} lines
 * @property {Topic[]} topics Those of its lines, as they were when it was made.
 * @property {number} askedAt
 * @property {boolean} isAnswered Whether the relay has sent all that it held.
 * @property {(isAnswered: boolean) => void} [resolve] Only a question has this.
 */

/** @typedef {{ lines: Set<Line>, id: string, isStale: boolean }} Subscription */

/** Relays allow 10 or 20 on a connection, and questions need some too. */
const SUBSCRIPTIONS = 6;

export class Requests {
  #socket;
  /** @type {Map<string, Request>} */
  #open = new Map();
  /** A change to one match fetches again only those that share its subscription. @type {Subscription[]} */
  #subscriptions = Array.from({ length: SUBSCRIPTIONS }, () => ({ lines: new Set(), id: "", isStale: false }));
  /** The lines that have been given all that the relay held for them. @type {WeakSet<Line>} */
  #loaded = new WeakSet();
  /** Some relays ignore a request that they have had before, so no id is used twice. */
  count = 0;

  /** @param {Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  get isWaiting() {
    return [...this.#open.values()].some(({ isAnswered }) => !isAnswered);
  }

  /** @param {Line} line */
  hasLoaded(line) {
    return this.#loaded.has(line);
  }

  /** Subscribes, or does so anew. @param {Line[]} lines */
  subscribe(lines) {
    for (const line of lines) {
      const [emptiest] = [...this.#subscriptions].sort((a, b) => a.lines.size - b.lines.size);
      const subscription = this.#subscriptions.find(({ lines }) => lines.has(line)) ?? emptiest;
      subscription.lines.add(line);
      subscription.isStale = true;
    }

    for (const subscription of this.#subscriptions.filter(({ isStale }) => isStale)) {
      this.#close(subscription.id);
      const sharers = [...subscription.lines];
      subscription.id = this.#request(sharers, filtersFor(sharers.map(({ topic }) => topic)));
      subscription.isStale = false;
    }
  }

  /** @param {Line} line */
  unsubscribe(line) {
    for (const { lines, id } of this.#subscriptions) {
      if (lines.delete(line) && lines.size === 0) this.#close(id);
    }
  }

  /** @param {Line[]} lines @param {Filter[]} filters @returns {Promise<boolean>} Whether the relay answered. */
  ask(lines, filters) {
    return new Promise((resolve) => this.#request(lines, filters, resolve));
  }

  /** @param {string} id */
  find(id) {
    return this.#open.get(id);
  }

  /** @param {Request} request @param {any} event @returns {boolean} Whether it was asked for. */
  deliver({ lines, topics, isAnswered, resolve }, event) {
    const held = resolve ? "asked" : "stored";
    for (const line of lines) {
      if (isAbout(line.topic, event)) line.receive(event, isAnswered ? "pushed" : held);
    }
    return topics.some((topic) => isAbout(topic, event));
  }

  /** The relay has sent all that it held. @param {string} id @param {Request} request */
  finish(id, request) {
    request.isAnswered = true;
    if (request.resolve) {
      request.resolve(true);
      this.#close(id);
    } else {
      for (const line of request.lines) this.#loaded.add(line);
    }
  }

  /** The socket is gone. */
  abandon() {
    for (const { resolve } of this.#open.values()) resolve?.(false);
  }

  /** @param {Line[]} lines @param {Filter[]} filters @param {Request["resolve"]} [resolve] */
  #request(lines, filters, resolve) {
    const id = `${++this.count}`;
    const topics = lines.map(({ topic }) => topic);
    this.#open.set(id, { lines, topics, askedAt: performance.now(), isAnswered: false, resolve });
    this.#socket.send(["REQ", id, ...filters]);
    return id;
  }

  /** @param {string} id */
  #close(id) {
    if (this.#open.delete(id)) this.#socket.send(["CLOSE", id]);
  }
}
