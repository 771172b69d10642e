// The round trip to Rust for the organiser: a request goes in, and the page is shown anew.

import { Club } from "#club";
import { say } from "../i18n/messages.js";
import { closeOnBack } from "../storage/history.js";
import { deviceItems } from "../storage/items.js";
import { onForeignWrite } from "../storage/local.js";
import { Network, now } from "./network.js";
import { notify } from "./parts.js";

/** @import { ClubView, Message, Request } from "#club" */

/** Fires `change` whenever the view may have changed. */
export class Desk extends EventTarget {
  club = new Club(deviceItems);
  /** Nothing while the form is shown. @type {ClubView | undefined} */
  view;
  /** The round that is looked at, or 0 for the last. */
  round = 0;
  network = new Network({
    connections: () => this.club.connections(now()),
    hear: (id, event) => this.club.hear(id, event, now()),
    show: () => this.#showSoon(),
  });
  #timer = 0;
  /** Ends the way back from the form. @type {(() => void) | undefined} */
  #formClosed;

  constructor() {
    super();
    onForeignWrite(() => {
      if (this.isProjected) this.club.follow();
      else this.club.refresh();
      this.#showSoon();
    });
  }

  get isProjected() {
    return location.hash === "#projector";
  }

  show() {
    this.view = this.club.view(this.isProjected ? 0 : this.round);
    if (this.view) this.#formClosed?.();
    this.network.follow();
    this.dispatchEvent(new Event("change"));
  }

  /** A hall's events come in bursts. */
  #showSoon() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.show();
    });
  }

  /** @param {Request} request @returns {boolean} Whether it was carried out. */
  send(request) {
    const refusal = this.club.send(request, now());
    if (!refusal && request === "pair") this.round = 0;
    return this.settle(refusal);
  }

  /** @param {string} id A stored tournament's, or nothing for the form. */
  open(id) {
    const before = this.view?.id;
    this.club.open(id);
    this.round = 0;
    this.settle();
    if (before && !id) this.#formClosed = closeOnBack(() => this.open(before), "sheet");
  }

  /** Shows how things stand after a call to Rust. @param {Message} [refusal] @returns {boolean} Whether it worked. */
  settle(refusal) {
    notify(refusal ? say(refusal) : "", { error: true });
    this.show();
    return !refusal;
  }
}
