// Keeps a channel open for each of Rust's connections, and tells Rust what they report.

import { Matches } from "#page";
import { find, setAttributes } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { Channel } from "../../relays/channel.js";
import { allRelays } from "../../relays/relay.js";
import { noticeSleep, watchForSleep } from "../../relays/waking.js";
import { onForeignWrite } from "../../storage/local.js";
import { addressOfLink } from "../../ui/sharing.js";
import { isTimeDue, learnTime, timeEvents } from "./time.js";

/** @import { Connection, Report } from "#page" */
/** @import { Game } from "../../game/game.js" */

/** By the id of their connection. @type {Map<Connection["id"], Channel>} */
const channels = new Map();
let isFollowing = false;

/**
 * Resolves once each relay of the shown match has answered afresh or failed, and Rust has heard their events.
 * @param {Game} game
 */
export async function askAgain(game) {
  const shown = Matches.shown(game.table);
  if (shown) await channels.get(shown.id)?.askAgain();
}

/** @param {Game} game */
export function followLive(game) {
  if (isFollowing) return;
  isFollowing = true;
  const { table } = game;

  const prepare = () => learnTime(table);

  timeEvents.addEventListener("answer", () => {
    game.showNews();
    follow();
    if (Matches.timeCheck(table) !== "passed") return;
    for (const relay of allRelays()) relay.outbox.retryDated();
  });
  timeEvents.addEventListener("retry", () => {
    if (channels.size > 0) prepare();
  });

  /** @param {Connection["id"]} id @param {Report} report */
  function hear(id, report) {
    Matches.hear(table, id, report);
    game.showNews();
    follow();
    // The host may not have given the time when it was last asked.
    if (typeof report === "object" && "reach" in report && report.reach === "wrongClock") prepare();
  }

  function doubt() {
    for (const relay of allRelays()) relay.doubt();
  }

  function follow() {
    const connections = Matches.connections(table);
    const shown = Matches.shown(table);
    if (connections.length > 0 && isTimeDue(table)) {
      prepare();
      doubt();
    }

    // Opened first, so that a relay's socket passes from one match to the next.
    for (const connection of connections) {
      const { id } = connection;
      const channel = channels.get(id) ?? new Channel(connection, { hear: (report) => hear(id, report), prepare });
      channels.set(id, channel);
      channel.isShown = id === shown?.id;
      channel.update(connection);
    }
    for (const [id, channel] of channels) {
      if (connections.some((connection) => connection.id === id)) continue;
      channels.delete(id);
      channel.close();
    }
    watchForSleep(channels.size > 0 ? doubt : undefined);

    setAttributes(document.documentElement, { "data-live": shown?.state });
    setAttributes(find("#panel"), { "data-invite": shown?.invitation && addressOfLink(shown.invitation) });
    document.title = text(Matches.awaitsPerson(table) ? "live.yourMove" : "title");
  }

  for (const type of ["command", "language"]) game.addEventListener(type, follow);
  // Another tab may have changed a match that is not on the board. The table is refreshed first.
  onForeignWrite(() => setTimeout(follow));
  for (const type of ["online", "offline"]) addEventListener(type, doubt);
  document.addEventListener("visibilitychange", () => {
    noticeSleep();
    if (document.hidden) return;
    for (const relay of allRelays()) relay.hurry();
  });
  follow();
}
