// Keeps a channel open for each of Rust's connections, for the organiser and for a phone alike.

import { sleep } from "../browser/dom.js";
import { Channel } from "../relays/channel.js";
import { timeAndRoundTrip } from "../relays/host-time.js";
import { allRelays } from "../relays/relay.js";
import { watchForSleep } from "../relays/waking.js";

/** @import { Connection, Incoming, Reach } from "#club" */

/** In milliseconds, at least, between a page's own events. The results that are entered meanwhile leave as one. */
const GAP = 3000;
/** In milliseconds: how long the host's time is waited for, and how wrong the device's must be to be put right. */
const HOLD = 4000;
const TOLERANCE = 5000;
/** So many phones that ask to join are read. */
const MOST_AUTHORS = 300;

let offset = 0;
/** @type {Promise<void> | undefined} */
let learning;

/** The true time as far as it is known, in seconds since 1970. */
export const now = () => Math.floor((Date.now() + offset) / 1000);

export async function learnTime() {
  learning ??= timeAndRoundTrip().then(({ hostTime }) => {
    if (hostTime === undefined) learning = undefined;
    else if (Math.abs(hostTime - Date.now()) > TOLERANCE) offset = hostTime - Date.now();
  });
  await Promise.race([learning, sleep(HOLD)]);
}

function doubt() {
  for (const relay of allRelays()) relay.doubt();
}

/**
 * @typedef {object} Owner
 * @property {() => Connection[]} connections
 * @property {(id: string, event: Incoming) => void} hear
 * @property {() => void} show Called when there is news.
 */

export class Network {
  #owner;
  /** @type {Map<string, Channel>} */
  #channels = new Map();
  /** Runs for `GAP` after an event of the page's own. */
  #pause = 0;
  /** Of the channel that carries the page's own event. @type {Reach} */
  reach = "connecting";

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    for (const type of ["online", "offline"]) addEventListener(type, doubt);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      for (const relay of allRelays()) relay.hurry();
    });
  }

  /** Call after any change. */
  follow() {
    const connections = ONE_FILE ? [] : this.#owner.connections();
    for (const connection of connections) this.#keep({ ...connection, mostAuthors: MOST_AUTHORS });
    for (const [id, channel] of this.#channels) {
      if (connections.some((connection) => connection.id === id)) continue;
      this.#channels.delete(id);
      channel.close();
    }
    watchForSleep(this.#channels.size > 0 ? doubt : undefined);
  }

  /** @param {Connection & { mostAuthors: number }} connection */
  #keep(connection) {
    const channel = this.#channels.get(connection.id);
    if (!channel) {
      this.#open(connection);
    } else if (!this.#pause && channel.stamp !== (connection.own?.stamp ?? 0)) {
      channel.update(connection);
      this.#pause = setTimeout(() => {
        this.#pause = 0;
        this.follow();
      }, GAP);
    }
  }

  /** @param {Connection} connection */
  #open(connection) {
    const { id, own } = connection;
    if (own) this.reach = "connecting";
    const channel = new Channel(connection, {
      prepare: learnTime,
      hear: (report) => {
        if (typeof report !== "object") return;
        if ("event" in report) this.#owner.hear(id, report.event);
        if ("reach" in report && own) this.reach = report.reach;
        this.#owner.show();
      },
    });
    channel.isShown = Boolean(own);
    this.#channels.set(id, channel);
  }
}
