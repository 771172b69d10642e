// One relay's socket, shared by the matches that use it: when to dial, when to ask whether it lives, and when to hang up.

import { sleep } from "../browser/dom.js";
import { filtersFor } from "./filters.js";
import { Outbox } from "./outbox.js";
import { Patience } from "./patience.js";
import { Requests } from "./requests.js";
import { openSocket } from "./socket.js";
import { noticeSleep } from "./waking.js";

/** @import { Filter } from "./filters.js" */
/** @import { Line } from "./line.js" */

/** @typedef {"dial" | "question" | "doubt" | "late" | "limit"} Timer */

/** In milliseconds, from an answer to the next question. A page cannot ping, and carriers drop idle sockets unseen. */
const PACE = { timed: 10_000, untimed: 25_000, hidden: 60_000 };
/** In milliseconds, before another dial: at first, and at most. It doubles with each failure. */
const REDIAL = { first: 1000, timed: 15_000, untimed: 30_000 };
/** In milliseconds: nothing hurries a dial sooner than this after the last. Some relays ban those who redial fast. */
const DIAL_GAP = 5000;
/** In milliseconds: a socket that has lasted this long makes up for earlier failures. */
const STEADY = 30_000;
/** In milliseconds: how long a relay that refuses a request, or floods the page, is left alone. */
const EXILE = 60_000;
/** In milliseconds: how much longer than usual an answer may take after a sleep, when most sockets are dead. */
const DOUBT = 2000;
/** A flood is more messages than this in `WINDOW` milliseconds. */
const MOST_MESSAGES = 300;
const MORE_FOR_EACH_MATCH = 10;
const WINDOW = 10_000;
/** A message that we refuse counts as this many. */
const REFUSED_WEIGHT = 10;

/** @type {Map<string, Relay>} */
const relays = new Map();

/** @param {string} url */
export function relayAt(url) {
  const relay = relays.get(url) ?? new Relay(url);
  relays.set(url, relay);
  return relay;
}

export const allRelays = () => relays.values();

export class Relay {
  #url;
  /** @type {Set<Line>} */
  #lines = new Set();
  /** @type {import("./socket.js").Socket | undefined} */
  #socket;
  /** There while the socket is open. @type {Requests | undefined} */
  #requests;
  /** @type {"connecting" | "answering" | "lost"} */
  #state = "connecting";
  /** So many requests were made before the last doubt. Their answers say nothing about the present. */
  #doubted = 0;
  #handshakes = new Patience([24_000, 72_000]);
  #answers = new Patience([48_000, 96_000]);
  /** @type {Map<Timer, number>} */
  #timers = new Map();
  #failures = 0;
  #dialledAt = -Infinity;
  #isExiled = false;
  #askedAsideAt = -Infinity;
  #load = { since: 0, messages: 0 };
  /** Those who wait for a dial to succeed or fail. @type {((value?: unknown) => void)[]} */
  #callers = [];
  outbox = new Outbox({
    lines: this.#lines,
    send: (message) => this.#socket?.send(message),
    onSilence: () => this.#question(),
  });

  /** @param {string} url */
  constructor(url) {
    this.#url = url;
  }

  /** Call again when the line's topic has changed. @param {Line} line */
  listen(line) {
    if (this.#lines.size === 0) this.#dial();
    this.#lines.add(line);
    this.#subscribe([line]);
    line.setState(this.#stateOf(line));
  }

  /** @param {Line} line */
  stop(line) {
    this.#lines.delete(line);
    this.#requests?.unsubscribe(line);
    if (this.#lines.size === 0) {
      this.#hangUp();
      this.#state = "connecting";
    } else if (this.#requests && !this.#requests.isWaiting) {
      this.#rest();
    }
  }

  /** Call when the relay held an event that it had not pushed. */
  renewSubscriptions() {
    this.#subscribe([...this.#lines]);
  }

  /** @param {Line[]} lines @param {Filter[]} filters @returns {Promise<boolean>} Whether the relay answered. */
  async ask(lines, filters) {
    if (!this.#requests) return false;
    const answer = this.#requests.ask(lines, filters);
    this.#awaitAnswer();
    return answer;
  }

  /** Resolves once the relay has said all that it holds for the line, or has failed on a new socket. @param {Line} line */
  async askAfresh(line) {
    const ask = () => this.ask([line], filtersFor([line.topic]));
    if ((await ask()) || this.#isExiled) return;

    this.hurry();
    const dialled = new Promise((resolve) => this.#callers.push(resolve));
    await Promise.race([dialled, sleep(DIAL_GAP + this.#handshakes.late)]);
    await ask();
  }

  /** Does now whatever would be done next, as when the page comes into sight. */
  hurry() {
    if (this.#socket) this.#question();
    else if (this.#lines.size > 0 && !this.#isExiled) this.#dialSoon();
  }

  /** After a sleep or a change of network, the socket may be dead and not know it. */
  doubt() {
    if (this.#lines.size === 0 || this.#isExiled) return;
    this.#setState("connecting");
    if (!this.#requests) return this.#dialSoon();

    this.#doubted = this.#requests.count;
    this.#cancel("late", "limit");
    this.#askAboutMatches();
    this.#after("doubt", DOUBT + this.#answers.expected, () => this.#dial());
  }

  /** Call for an event that was not what it claimed to be. */
  blame() {
    this.#count(REFUSED_WEIGHT);
  }

  get #isTimed() {
    return [...this.#lines].some(({ isTimed }) => isTimed);
  }

  #dialSoon() {
    this.#after("dial", this.#dialledAt + DIAL_GAP - performance.now(), () => this.#dial());
  }

  #dial() {
    this.#hangUp();
    this.#isExiled = false;
    this.#dialledAt = performance.now();
    const socket = openSocket(this.#url, {
      onOpen: () => this.#begin(socket),
      onMessage: (message) => this.#receive(message),
      onClose: () => this.#fail(),
    });
    this.#socket = socket;
    this.#await([this.#handshakes]);
  }

  /** @param {import("./socket.js").Socket} socket */
  #begin(socket) {
    this.#cancel("dial", "late", "limit");
    this.#handshakes.learn(this.#dialledAt);
    this.#requests = new Requests(socket);
    this.#doubted = 0;
    this.renewSubscriptions();
    for (const resolve of this.#callers.splice(0)) resolve();
  }

  /** @param {Line[]} lines */
  #subscribe(lines) {
    if (!this.#requests) return;
    this.#requests.subscribe(lines);
    this.#awaitAnswer();
  }

  #question() {
    if (this.#requests && !this.#requests.isWaiting) this.#askAboutMatches();
  }

  /**
   * Asks for later events than those known, which finds a move even if the relay has stopped pushing. To keep the
   * question short, the matches that are not shown take turns.
   */
  #askAboutMatches() {
    const now = performance.now();
    const lines = [...this.#lines].filter(({ isShown }) => isShown);
    const [aside] = [...this.#lines].filter(({ isShown }) => !isShown).sort((a, b) => b.neglect(now) - a.neglect(now));
    if (aside && (lines.length === 0 || now - this.#askedAsideAt >= PACE.untimed)) {
      this.#askedAsideAt = now;
      lines.push(aside);
    }

    const filters = lines.flatMap((line) => line.nextQuestion());
    this.ask(lines, filters);
  }

  #awaitAnswer() {
    if (this.#timers.has("limit")) return;
    this.#cancel("question");
    // Some relays answer nothing else until they have dealt with an event.
    this.#await(this.outbox.isWaiting ? [this.#answers, this.outbox.patience] : [this.#answers]);
  }

  /** A relay that is late counts as lost, but its answer is good until the limit. @param {Patience[]} patiences */
  #await(patiences) {
    this.#after("late", Math.max(...patiences.map(({ late }) => late)), () => this.#setState("lost"));
    this.#after("limit", Math.max(...patiences.map(({ limit }) => limit)), () => {
      for (const patience of patiences) patience.grow();
      this.#fail();
    });
  }

  /** Something that was awaited has come, so the wait for the rest begins anew. */
  #progress() {
    this.#cancel("late", "limit");
    if (this.#requests?.isWaiting) this.#awaitAnswer();
    else this.#rest();
  }

  #rest() {
    this.#cancel("late", "limit");
    const untimed = document.hidden ? PACE.hidden : PACE.untimed;
    if (this.#timers.has("question")) return;
    this.#after("question", this.#isTimed ? PACE.timed : untimed, () => this.#question());
  }

  /** @param {any[]} message */
  #receive([type, id, content, reason]) {
    // What came during a sleep must not pass for new.
    noticeSleep();
    this.#count(type ? 1 : REFUSED_WEIGHT);
    if (type === "OK") this.outbox.answer(id, content === true, typeof reason === "string" ? reason : "");

    const requests = this.#requests;
    const request = requests?.find(id);
    if (!requests || !request) return;
    if (type === "CLOSED") {
      this.#exile();
    } else if (type === "EVENT") {
      if (!requests.deliver(request, content)) return this.blame();
      this.outbox.answer(content.id, true);
      if (!request.isAnswered) this.#progress();
    } else if (type === "EOSE" && !request.isAnswered) {
      requests.finish(id, request);
      const isTrusted = Number(id) > this.#doubted;
      if (isTrusted) {
        this.#cancel("doubt");
        this.#answers.learn(request.askedAt);
      }
      this.#setState(isTrusted ? "answering" : this.#state);
      this.#progress();
    }
  }

  /** Nothing is lost by leaving a relay, since it sends the latest again on return. @param {number} weight */
  #count(weight) {
    if (performance.now() - this.#load.since > WINDOW) this.#load = { since: performance.now(), messages: 0 };
    this.#load.messages += weight;
    const isFlood = this.#load.messages > MOST_MESSAGES + MORE_FOR_EACH_MATCH * this.#lines.size;
    if (isFlood && this.#socket) this.#exile();
  }

  #exile() {
    this.#fail();
    this.#isExiled = true;
    this.#after("dial", EXILE, () => this.#dial());
  }

  #fail() {
    if (this.#requests && performance.now() - this.#dialledAt > STEADY) this.#failures = 0;
    const longest = this.#isTimed ? REDIAL.timed : REDIAL.untimed;
    const wait = Math.min(REDIAL.first * 2 ** this.#failures, longest);
    this.#failures++;

    this.#hangUp();
    this.#setState("lost");
    this.#after("dial", wait, () => this.#dial());
    for (const resolve of this.#callers.splice(0)) resolve();
  }

  #hangUp() {
    this.#cancel(...this.#timers.keys());
    this.#socket?.close();
    this.#socket = undefined;
    this.#requests?.abandon();
    this.#requests = undefined;
    this.outbox.abandon();
    for (const line of this.#lines) line.forgetSocket();
  }

  /** @param {"connecting" | "answering" | "lost"} state */
  #setState(state) {
    this.#state = state;
    for (const line of this.#lines) line.setState(this.#stateOf(line));
  }

  /** @param {Line} line @returns {Line["state"]} */
  #stateOf(line) {
    if (this.#state !== "answering") return this.#state;
    return this.#requests?.hasLoaded(line) ? "ready" : "connecting";
  }

  /** @param {Timer} name @param {number} wait @param {() => void} work */
  #after(name, wait, work) {
    this.#cancel(name);
    const timer = setTimeout(() => {
      // A wait that ran out during a sleep is no fault of the relay's, and waking calls it off.
      noticeSleep();
      if (this.#timers.get(name) !== timer) return;
      this.#timers.delete(name);
      work();
    }, wait);
    this.#timers.set(name, timer);
  }

  /** @param {Timer[]} names */
  #cancel(...names) {
    for (const name of names) {
      clearTimeout(this.#timers.get(name));
      this.#timers.delete(name);
    }
  }
}
