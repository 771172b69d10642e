// The organiser's side of the phones: finding relays, the code to scan, and who is let in.

import { Club } from "#club";
import { make } from "../browser/dom.js";
import { say, text } from "../i18n/messages.js";
import { checkRelays, listedRelays, trialEvent } from "../relays/check.js";
import { newKeys, newSecret } from "../relays/events.js";
import { obstacle } from "../relays/obstacle.js";
import { ask, button } from "../ui/dialog.js";
import { list } from "../ui/fields.js";
import { qrCode } from "../ui/qr-code.js";
import { waitForRelays } from "../ui/wait.js";
import { learnTime, now } from "./network.js";
import { addressOf, nameOf, notify, requestButton, subjectButton } from "./parts.js";

/** @import { ApplicantView, ClubView, Hosting, PhonesView, Reach, Request } from "#club" */
/** @import { Desk } from "./desk.js" */

/** @type {Record<Reach, string>} */
export const REACH = {
  connecting: "club.reach.connecting",
  connected: "club.reach.connected",
  offline: "club.reach.offline",
  wrongClock: "club.reach.wrongClock",
};

/** @param {AbortSignal} signal @returns {Promise<string[] | string>} Or the key of the reason why there are none. */
async function workingRelays(signal) {
  const listed = await listedRelays();
  if (listed === "none") return "live.noRelays";
  if (listed === "download") return "live.noneWorks";

  await learnTime();
  const relays = await checkRelays(await trialEvent(Club.kind(), now()), listed, { isHurried: true, signal });
  return relays.length ? relays : "live.noneWorks";
}

/** @returns {Promise<Hosting | undefined>} Nothing if no relay works, which it says. */
export async function findHosting() {
  const found = obstacle() ?? (await waitForRelays("club.phones.checking", workingRelays));
  if (Array.isArray(found)) return { keys: newKeys(), secret: newSecret(), relays: found };
  if (found !== "cancelled") notify(text(found), { error: true });
  return undefined;
}

/** @param {Desk} desk */
export async function invitePhones(desk) {
  const hosting = await findHosting();
  if (hosting) desk.send({ host: hosting });
}

/** @param {PhonesView} phones */
export const joiningAddress = ({ link }) => addressOf(link, location.pathname);

/** The last that was made. @type {{ address: string, src: string } | undefined} */
let code;

/** As an image, since a canvas cannot be compared with the one on the page. @param {PhonesView} phones */
export function joiningCode(phones) {
  const address = joiningAddress(phones);
  if (code?.address !== address) code = { address, src: qrCode(address, "club.phones.code").toDataURL() };
  return make("img", { class: "code", src: code.src, alt: text("club.phones.code") });
}

/** @param {ApplicantView} applicant @returns {Request} */
const admission = ({ key, name, player }) => ({ admit: { key, name, player } });

/** @param {ApplicantView} applicant */
function applicantRow(applicant) {
  const { name, code, about } = applicant;
  return make(
    "li",
    { class: "buttons" },
    make("p", {}, nameOf(name), make("small", {}, `${code} · ${say(about)}`)),
    requestButton(admission(applicant), text("club.phones.admit"), { "data-action": "admit" }),
    subjectButton("identify", applicant, "⋯", { "aria-label": text("club.phones.who", { name }) }),
  );
}

/** @param {Desk} desk @param {ClubView} view */
export function phonesSection(desk, { phones, rounds }) {
  if (!phones) return make("section", { hidden: "" });
  const { reach } = desk.network;
  const { admitted, waiting, admitAll } = phones;
  const together = waiting.filter(({ isSure }) => isSure).map(admission);
  const standing = [text("club.phones.count", { count: admitted }), text(REACH[reach])];
  if (reach === "offline" || reach === "wrongClock") standing.push(text("club.phones.byHand"));

  // Once play has begun, the code folds away.
  const invitation = make(
    rounds ? "details" : "div",
    {},
    make(rounds ? "summary" : "h3", {}, text("club.phones.scan")),
    make(
      "div",
      { class: "group" },
      joiningCode(phones),
      button("copyLink", "live.copy"),
      make("small", {}, text("club.privacy")),
    ),
  );
  return make(
    "section",
    { class: "phones", "data-invite": joiningAddress(phones), "data-reach": reach },
    make(
      "header",
      {},
      make("h2", {}, text("club.phones")),
      admitAll ? requestButton({ together }, say(admitAll), { "data-action": "admitAll" }) : "",
    ),
    make("p", {}, standing.join(" ")),
    make("ul", {}, ...waiting.map(applicantRow)),
    invitation,
  );
}

/** For a player who has spelt their name otherwise than the list, or is nobody. @param {Desk} desk @param {ApplicantView} applicant */
export async function identify(desk, { key, name, player }) {
  const listed = [...(desk.view?.standings ?? [])].sort((one, other) => one.name.localeCompare(other.name));
  const options = [["", text("club.phones.new")], ...listed.map(({ id, name }) => [id, name])];
  const { element, select } = list(text("club.name"), options, player ?? "");
  const action = await ask({
    title: new Text(text("club.phones.who", { name })),
    body: [element, button("turnAway", "club.phones.turnAway")],
    buttons: [button("cancel", "action.cancel"), button("confirm", "club.phones.admit", { class: "primary" })],
  });
  if (action === "turnAway") desk.send({ turnAway: key });
  if (action === "confirm")
    desk.send({ admit: { key, name, player: select.value ? Number(select.value) : undefined } });
}

/** @param {Desk} desk */
export async function copyLink({ view }) {
  if (!view?.phones) return;
  const address = joiningAddress(view.phones);
  try {
    await navigator.clipboard.writeText(address);
    notify(text("notice.linkCopied"));
  } catch {
    await ask({
      title: "share.byHand",
      body: [make("textarea", { readonly: "", "aria-label": text("share.byHand") }, address)],
    });
  }
}
