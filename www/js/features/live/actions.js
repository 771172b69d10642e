// What a player can do in a live game, beyond moving.

import { Matches } from "#page";
import { make } from "../../browser/dom.js";
import { keysUnder, say as sayMessage, text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { sendFragment } from "../../ui/sharing.js";
import { waitForRelays } from "../../ui/wait.js";
import { askAgain } from "./follow.js";

/** @import { Game } from "../../game/game.js" */

/** @param {Game} game */
export async function say(game) {
  const phrases = keysUnder("phrase.").map((number) => button(`phrase-${number}`, `phrase.${number}`));
  const action = await ask({
    title: "live.say",
    body: [make("div", { class: "options short" }, ...phrases)],
    kind: "menu",
  });
  const chosen = phrases.findIndex(({ dataset }) => dataset.action === action);
  if (chosen >= 0) game.send({ live: { say: chosen } });
}

/** Claims a win on time, but asks the relays first, since the friend's move may be waiting there. @param {Game} game */
export async function claim(game) {
  const answer = await waitForRelays("live.claim.asking", () => askAgain(game));
  if (answer === "cancelled") return;

  const isStillOffered = game.view.offers.some(({ action }) => action === "claim");
  if (isStillOffered) game.send({ live: "claim" });
}

/** @param {Game} game */
export async function byLink(game) {
  const match = Matches.shown(game.table);
  if (!match) return;

  const body = [make("p", {}, text("live.byLink.more"))];
  if (match.hasClock) body.push(make("p", {}, text("live.byLink.clock")));
  if (match.hasSealedPit) body.push(make("p", { class: "warning" }, text("live.pitsForgotten")));
  const action = await ask({
    title: "live.byLink",
    body,
    buttons: [button("cancel", "action.cancel"), button("confirm", "live.byLink", { class: "primary" })],
  });
  if (action === "confirm") game.send({ live: "byLink" });
}

/** Cancels an open invitation, or ends a game that has hardly begun. @param {Game} game */
export async function callOff(game) {
  const label = game.table.menu().callOff;
  if (!label) return;

  const confirm = make("button", { type: "button", "data-action": "confirm", class: "primary" }, sayMessage(label));
  const action = await ask({
    title: new Text(sayMessage(label)),
    body: [make("p", {}, text(game.view.isOpenInvitation ? "live.cancelInvitation.more" : "live.callOff.more"))],
    buttons: [button("cancel", "live.keep", { autofocus: "" }), confirm],
  });
  if (action === "confirm") game.send({ live: "callOff" });
}

/** On the friend's device, the link for watching opens their own game. @param {Game} game */
export const remind = (game) => sendWatchLink(game, "live.sentReminder");

/** @param {Game} game */
export const watchLink = (game) => sendWatchLink(game, "live.sentWatch");

/** @param {Game} game @param {string} sentence A catalogue key. */
async function sendWatchLink(game, sentence) {
  const match = Matches.shown(game.table);
  if (match) await sendFragment(match.watch, text(sentence));
}
