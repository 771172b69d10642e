// Answering a link to a live game. Nothing is asked of a relay until the player agrees.

import { Matches } from "#page";
import { notify } from "../../board/notice.js";
import { make } from "../../browser/dom.js";
import { sayAll, text } from "../../i18n/messages.js";
import { newKeys } from "../../relays/events.js";
import { obstacle } from "../../relays/obstacle.js";
import { remember, settings } from "../../storage/settings.js";
import { ask, button } from "../../ui/dialog.js";
import { list } from "../../ui/fields.js";
import { followLive } from "./follow.js";
import { startHosting } from "./invitation.js";

/** @import { Invited, Keys, Visibility } from "#page" */
/** @import { Game } from "../../game/game.js" */

/** The catalogue keys for each kind of link. */
const WORDS = {
  play: { title: "live.invites", start: "live.join", lead: undefined, seats: "live.invites.seats" },
  own: { title: "live.invites", start: "live.join", lead: "live.own", seats: undefined },
  watch: { title: "live.watchTitle", start: "live.watch", lead: undefined, seats: "live.watch.seats" },
  seat: { title: "live.takeSeat", start: "live.playHere", lead: "live.takeSeat.more", seats: undefined },
};
const SIGHTS = [
  ["full", "live.seeAll"],
  ["mastersEye", "ways.eye"],
  ["blindfold", "ways.blind"],
];

/** @param {Game} game @param {string} fragment A link to a live game, or `live=new`. */
export async function join(game, fragment) {
  if (new URLSearchParams(fragment.replace("#", "")).get("live") === "new") {
    return startHosting(game, { ...Matches.plan(game.table), names: [settings().name ?? ""] });
  }
  const why = obstacle();
  if (why) return notify(text(why), { error: true });

  const invited = Matches.invitation(game.table, fragment);
  if (!invited) return notify(text("live.damaged"), { error: true });

  const { opens, kind } = invited;
  if (opens) {
    game.run((table) => table.openSaved(opens));
  } else {
    const form = kind === "play" || kind === "own" ? playerForm(kind) : undefined;
    const action = await describe(invited, form?.elements ?? []);
    if (action !== "start") return;

    followLive(game);
    game.run((table) => Matches.join(table, fragment, form?.submit()));
  }
  game.dispatchEvent(new Event("linkused"));
}

/** @param {Invited} invited @param {Node[]} fields */
function describe({ kind, host, terms }, fields) {
  const { title, start, lead, seats } = WORDS[kind];
  const player = host || { key: "player.friend", values: [] };

  const body = [];
  if (lead) body.push(make("p", {}, text(lead)));
  body.push(make("p", {}, sayAll(terms)), ...fields);
  if (seats) body.push(make("small", {}, `${text(seats, { player })} ${text("live.howToMove")}`));
  body.push(make("small", {}, text("live.privacy")));

  return ask({
    title: new Text(text(title, { player })),
    body,
    buttons: [button("cancel", "action.cancel"), button("start", start, { class: "primary", autofocus: "" })],
    kind: "join",
  });
}

/** @param {"play" | "own"} kind A host who takes the other seat too is not asked to use their own name. */
function playerForm(kind) {
  const value = kind === "play" ? (settings().name ?? "") : "";
  const name = make("input", { type: "text", maxlength: "60", autocomplete: "off", value });
  const sights = SIGHTS.map(([value, key]) => [value, text(key)]);
  const sight = list(text("live.sight"), sights, "full");

  /** @returns {[Keys, string, Visibility]} */
  function submit() {
    if (kind === "play") remember({ name: name.value.trim() });
    return [newKeys(), name.value.trim(), /** @type {Visibility} */ (sight.select.value)];
  }
  return { elements: [make("label", { class: "field" }, text("new.ownName"), name), sight.element], submit };
}
