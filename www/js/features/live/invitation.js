// Inviting a friend.

import { Matches } from "#page";
import { notify } from "../../board/notice.js";
import { make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { checkRelays, listedRelays } from "../../relays/check.js";
import { newKeys, newSecret } from "../../relays/events.js";
import { obstacle } from "../../relays/obstacle.js";
import { remember } from "../../storage/settings.js";
import { ask, button } from "../../ui/dialog.js";
import { qrCode } from "../../ui/qr-code.js";
import { addressOfLink, copy, sendFragment } from "../../ui/sharing.js";
import { waitForRelays } from "../../ui/wait.js";
import { followLive } from "./follow.js";
import { datedTrial } from "./time.js";

/** @import { Plan } from "#page" */
/** @import { Game } from "../../game/game.js" */

/** From "New game". @param {Game} game @param {Plan} plan */
export async function host(game, plan) {
  remember({ name: plan.names[0] });
  await startHosting(game, plan, () => invite(game));
}

/**
 * Tests the relays, and begins a game with those that pass.
 * @param {Game} game
 * @param {Plan} plan
 * @param {() => unknown} [onBegun] Called if the game begins as a live one.
 * @returns {Promise<void>}
 */
export async function startHosting(game, plan, onBegun) {
  const why = obstacle();
  if (why) return notify(text(why), { error: true });

  const relays = await waitForRelays("live.checking.more", (signal) => workingRelays(game, signal));
  if (relays === "cancelled") return;

  if (Array.isArray(relays) && relays.length > 0) {
    followLive(game);
    const hosting = { keys: newKeys(), secret: newSecret(), relays };
    const hasBegun = game.send({ start: { ...plan, hosting } });
    if (hasBegun) await onBegun?.();
    return;
  }

  const action = await offerGameByLink(relays === "none");
  if (action === "retry") await startHosting(game, plan, onBegun);
  if (action === "confirm") game.send({ start: { ...plan, players: "correspondence", clock: undefined } });
}

/** @param {Game} game @param {AbortSignal} signal */
async function workingRelays(game, signal) {
  const listed = await listedRelays();
  if (!Array.isArray(listed)) return listed;
  if (signal.aborted) return [];
  return checkRelays(await datedTrial(game.table), listed, { isHurried: true, signal });
}

/** @param {boolean} isNoneListed Then another try would be no use. */
function offerGameByLink(isNoneListed) {
  /** @type {Node[]} */
  const body = [
    make("p", { role: "alert" }, text(isNoneListed ? "live.noRelays" : "live.noneWorks")),
    make("p", {}, text("live.playByLink.more")),
  ];
  if (!isNoneListed) body.push(button("retry", "boot.retry"));
  return ask({
    title: "live.unavailable",
    body,
    buttons: [button("cancel", "action.cancel"), button("confirm", "live.playByLink", { class: "primary" })],
  });
}

/** The open invitation, as a code to scan and a link to send. @param {Game} game */
export async function invite(game) {
  const openInvitation = () => Matches.shown(game.table)?.invitation;
  const fragment = openInvitation();
  if (!fragment) return;

  const close = button("cancel", "action.close");
  const closed = new AbortController();
  function closeIfAccepted() {
    if (!openInvitation()) close.click();
  }
  game.addEventListener("change", closeIfAccepted, { signal: closed.signal });

  const action = await ask({
    title: "live.invite",
    body: [
      qrCode(addressOfLink(fragment), "live.code"),
      make("p", {}, text("live.invite.more")),
      button("copy", "live.copy"),
    ],
    buttons: [close, button("link", "action.invite", { class: "primary" })],
    kind: "with-code",
  });
  closed.abort();
  if (action === "link") await sendFragment(fragment, text("sent.invitation"));
  if (action === "copy") await copy(addressOfLink(fragment), "notice.linkCopied");
}
