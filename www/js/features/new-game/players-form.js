// The part of "New game" that says who plays, and who begins.

import { make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { settings } from "../../storage/settings.js";
import { clockList } from "../../ui/clock-list.js";
import { checkbox, list, Radios } from "../../ui/fields.js";
import { ladder, levelOptions } from "./ladder.js";

/** @import { Plan, OpponentKind, Rung, Ways } from "#page" */

/** @type {{ value: string, label: string }[]} */
const PLAYERS = [
  { value: "computer", label: "player.computer" },
  { value: "sameDevice", label: "new.mode.friend" },
  { value: "away", label: "new.mode.away" },
];
const ROUTES = [
  { value: "live", label: "new.mode.live" },
  { value: "correspondence", label: "new.mode.link" },
];
const SIDES = [
  { value: "s", label: "side.south" },
  { value: "n", label: "side.north" },
];
const STARTERS = [
  { value: "own", label: "player.you" },
  { value: "other", label: "new.opponent" },
];

/** @param {string[]} titles Catalogue keys. @param {string[]} values */
function nameFields(titles, values) {
  const inputs = titles.map((_, index) =>
    make("input", { type: "text", maxlength: "60", autocomplete: "off", value: values[index] ?? "" }),
  );
  const fields = inputs.map((input, index) => make("label", { class: "field" }, text(titles[index]), input));
  return { element: make("div", { class: "pair" }, ...fields), read: () => inputs.map(({ value }) => value.trim()) };
}

/** The choice in `PLAYERS` that these players come under. @param {OpponentKind} players */
function modeOf(players) {
  if (players === "live" || players === "correspondence") return "away";
  return players === "twoComputers" ? "computer" : players;
}

/** @param {Plan} plan @param {Rung[]} rungs */
export function playersForm(plan, rungs) {
  const mode = new Radios("mode", "new.mode", PLAYERS, modeOf(plan.players), "row");
  const level = ladder(rungs, plan.levels[1]);
  const rival = list(text("new.watch.against"), levelOptions(), plan.levels[0]);
  const watch = checkbox("new.watch", plan.players === "twoComputers", rival.element);
  const side = new Radios("side", "new.side", SIDES, plan.side, "row");
  const first = new Radios("first", "new.first", SIDES, "s", "row");
  const starter = new Radios("starter", "new.first", STARTERS, "own", "row");
  const names = nameFields(["new.southName", "new.northName"], plan.names);
  const linkNames = nameFields(["new.ownName", "new.friendName"], plan.names);
  const ownName = nameFields(["new.ownName"], [settings().name ?? ""]);
  const route = new Radios("route", "new.mode.away", ROUTES, mode.value === "away" ? plan.players : "live", "row");
  const about = make("small");
  const clock = clockList(plan.clock);
  for (const { element } of [mode, route]) element.querySelector("legend")?.classList.add("unseen");

  /** @returns {OpponentKind} */
  function players() {
    if (mode.value === "computer" && watch.input.checked) return "twoComputers";
    return /** @type {OpponentKind} */ (mode.value === "away" ? route.value : mode.value);
  }
  const hasOwnSide = () => players() === "computer" || mode.value === "away";
  /** @type {Partial<Record<OpponentKind, typeof names>>} */
  const namings = { sameDevice: names, correspondence: linkNames, live: ownName };

  /** @returns {Partial<Plan>} */
  const read = () => ({
    players: players(),
    side: side.value === "n" ? "n" : "s",
    ownBegins: hasOwnSide() ? starter.value === "own" : first.value === "s",
    names: namings[players()]?.read() ?? [],
    clock: clock.read(),
    levels: [Number(rival.select.value), level.read()],
  });

  /** @param {Ways} ways */
  function show(ways) {
    level.element.hidden = !ways.side && players() !== "twoComputers";
    for (const [kind, { element }] of Object.entries(namings)) element.hidden = players() !== kind;
    route.element.hidden = mode.value !== "away";
    about.hidden = mode.value !== "away";
    about.textContent = text(route.value === "live" ? "live.privacy" : "new.mode.link.more");
    clock.element.hidden = !ways.clock;
    watch.element.hidden = mode.value !== "computer";
    side.element.hidden = !ways.side;
    first.element.hidden = !ways.beginner || hasOwnSide();
    starter.element.hidden = !ways.beginner || !hasOwnSide();
  }

  const fields = [mode, level, route, names, linkNames, ownName, clock];
  return {
    elements: [...fields.map(({ element }) => element), about],
    options: [starter.element, first.element, side.element, watch.element],
    read,
    show,
  };
}
