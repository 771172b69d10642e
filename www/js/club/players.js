// The standings, and what can be done for one player.

import { make } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { ask, button } from "../ui/dialog.js";
import { Radios } from "../ui/fields.js";
import { field, nameInput, nameOf, notify, subjectButton, typed } from "./parts.js";

/** @import { ClubView, Presence, StandingRow } from "#club" */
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
export function standingsSection({ standings }) {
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
  );
}

const cancelOrApply = () => [button("cancel", "action.cancel"), button("confirm", "new.apply", { class: "primary" })];

/** @param {string} opponent */
function playNowBox(opponent) {
  const input = make("input", { type: "checkbox", name: "playsNow" });
  const label = make("label", {}, input, text("club.player.playNow", { name: opponent }));
  return { input, element: make("div", { class: "options" }, label) };
}

/** @param {Desk} desk @param {number} id */
export async function editPlayer(desk, id) {
  const player = desk.club.player(id);
  if (!player) return;
  const name = nameInput(player.name);
  const options = player.presences.map((value) => ({ value, label: PRESENCES[value] }));
  const presence = new Radios("presence", "club.presence", options, player.presence);
  const seat = playNowBox(player.spareOpponent ?? "");
  seat.element.hidden = !player.spareOpponent;

  const rounds = make("ul", {}, ...player.rounds.map((words) => make("li", {}, say(words))));
  // A phone's keyboard would hide the reasons.
  for (const input of presence.element.querySelectorAll("input")) input.autofocus = input.checked;
  const action = await ask({
    title: nameOf(player.name),
    body: [
      make("p", { class: "why" }, sayAll(player.why)),
      field("club.name", name),
      presence.element,
      seat.element,
      rounds,
    ],
    buttons: cancelOrApply(),
  });
  if (action !== "confirm") return;

  if (typed(name) !== player.name && !desk.send({ rename: [id, typed(name)] })) return;
  if (presence.value !== player.presence) desk.send({ presence: [id, /** @type {Presence} */ (presence.value)] });
  if (seat.input.checked) desk.send({ seat: id });
}

/** Someone who has come late. @param {Desk} desk */
export async function addPlayer(desk) {
  const { spareOpponent = "", mayWait, rounds } = desk.view ?? {};
  const name = nameInput("");
  const seat = playNowBox(spareOpponent);
  seat.input.checked = Boolean(spareOpponent);
  seat.input.disabled = !mayWait;
  seat.element.hidden = !spareOpponent;

  const action = await ask({
    title: "club.player.add",
    body: [field("club.name", name), seat.element],
    buttons: cancelOrApply(),
  });
  const playsNow = seat.input.checked;
  if (action !== "confirm" || !desk.send({ add: { name: typed(name), playsNow } })) return;
  if (rounds && !playsNow) notify(text("club.player.added", { name: typed(name) }));
}
