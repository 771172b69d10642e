// The standings, and what can be done for one player.

import { make, setText } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { ask, button } from "../ui/dialog.js";
import { Radios } from "../ui/fields.js";
import { now } from "./network.js";
import { field, nameInput, nameOf, notify, subjectButton, typed } from "./parts.js";

/** @import { ClubView, Presence, Request, StandingRow, WayInView } from "#club" */
/** @import { Desk } from "./desk.js" */

const PRESENCES = { playing: "club.presence.playing", resting: "club.presence.resting", left: "club.presence.left" };

/** @param {StandingRow} row */
function standingRow({ id, place, name, points, written, opponents, presence, hasPhone }) {
  const open = subjectButton("player", id, "");
  const tags = [presence !== "playing" && text(PRESENCES[presence]), hasPhone && text("club.phones.has")];
  open.append(nameOf(name), make("small", {}, tags.filter(Boolean).join(" · ")));
  return make(
    "tr",
    { "data-player": name, "data-points": String(points) },
    make("td", {}, String(place)),
    make("th", { scope: "row" }, open),
    make("td", {}, make("b", {}, written)),
    make("td", {}, opponents),
  );
}

/** @param {ClubView} view */
export function standingsSection({ standings, credits }) {
  const headings = ["club.place", "club.name", "club.points", "club.opponents"];
  return make(
    "section",
    { class: "standings" },
    make("header", {}, make("h2", {}, text("club.standings")), button("addPlayer", "club.player.add")),
    make("small", {}, text("club.standings.help")),
    make(
      "table",
      {},
      make("thead", {}, make("tr", {}, ...headings.map((key) => make("th", { scope: "col" }, text(key))))),
      make("tbody", {}, ...standings.map(standingRow)),
    ),
    make("p", {}, sayAll(credits)),
  );
}

/**
 * Shows a dialog until its request is carried out or the organiser leaves, so a refusal loses nothing that was typed.
 * @param {Desk} desk
 * @param {string | Node} title
 * @param {Node[]} body
 * @param {() => Request} read
 * @returns {Promise<boolean>} Whether it was carried out.
 */
async function askAndSend(desk, title, body, read) {
  const alert = make("p", { class: "warning", role: "alert", hidden: "" });
  const buttons = [button("cancel", "action.cancel"), button("confirm", "new.apply", { class: "primary" })];
  while ((await ask({ title, body: [alert, ...body], buttons })) === "confirm") {
    const refusal = desk.club.send(read(), now());
    if (!refusal) return desk.settle();
    setText(alert, say(refusal));
    alert.hidden = false;
  }
  return false;
}

/** @param {WayInView | undefined} wayIn */
function playNowBox(wayIn) {
  const input = make("input", { type: "checkbox", name: "playsNow" });
  const element = make("div", { class: "options" }, make("label", {}, input, say(wayIn?.words ?? "")));
  element.hidden = !wayIn;
  return { input, element };
}

/** @param {Desk} desk @param {number} id */
export async function editPlayer(desk, id) {
  const player = desk.club.player(id);
  if (!player) return;
  const name = nameInput(player.name);
  const options = player.presences.map((value) => ({ value, label: PRESENCES[value] }));
  const presence = new Radios("presence", "club.presence", options, player.presence);
  const seat = playNowBox(player.wayIn);

  const rounds = make("ul", {}, ...player.rounds.map((words) => make("li", {}, say(words))));
  // A phone's keyboard would hide the reasons.
  for (const input of presence.element.querySelectorAll("input")) input.autofocus = input.checked;
  const why = make("p", { class: "why" }, sayAll(player.why));
  const body = [why, field("club.name", name), presence.element, seat.element, rounds];
  await askAndSend(desk, nameOf(player.name), body, () => {
    /** @type {Request[]} */
    const together = [];
    if (typed(name) !== player.name) together.push({ rename: [id, typed(name)] });
    if (seat.input.checked) together.push({ seat: id });
    if (presence.value !== player.presence) together.push({ presence: [id, /** @type {Presence} */ (presence.value)] });
    return { together };
  });
}

/** Someone who has come late. @param {Desk} desk */
export async function addPlayer(desk) {
  const { wayIn, mayWait, rounds } = desk.view ?? {};
  if (!wayIn && !mayWait) return notify(text("club.refusal.noPlace"), { error: true });

  const name = nameInput("");
  const seat = playNowBox(wayIn);
  seat.input.checked = wayIn?.movesOthers === false;
  seat.input.disabled = seat.input.checked && !mayWait;

  const read = () => ({ add: { name: typed(name), playsNow: seat.input.checked } });
  const isAdded = await askAndSend(desk, "club.player.add", [field("club.name", name), seat.element], read);
  const waits = isAdded && rounds && desk.view?.next && !seat.input.checked;
  if (waits) notify(text("club.player.added", { name: typed(name) }));
}
