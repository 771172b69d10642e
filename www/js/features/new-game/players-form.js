// The part of "New game" that says who plays, and who begins.

import { text } from "../../i18n/messages.js";
import { make } from "../../ui/dom.js";
import { checkbox, list, Radios } from "../../ui/fields.js";
import { ladder, levelOptions } from "./ladder.js";

/** @import { Plan, Players, Rung, Ways } from "#page" */

/** @type {{ value: Players, label: string }[]} */
const PLAYERS = [
  { value: "computer", label: "player.computer" },
  { value: "sameDevice", label: "new.mode.friend" },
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

/** @param {Plan} plan @param {Rung[]} rungs */
export function playersForm(plan, rungs) {
  const isWatched = plan.players === "twoComputers";
  const mode = new Radios("mode", "new.mode", PLAYERS, "row");
  const level = ladder(rungs, plan.levels[1]);
  const rival = list(text("new.watch.against"), levelOptions(), plan.levels[0]);
  const watch = checkbox("new.watch", isWatched, rival.element);
  const side = new Radios("side", "new.side", SIDES, "row");
  const first = new Radios("first", "new.first", SIDES, "row");
  const starter = new Radios("starter", "new.first", STARTERS, "row");
  const names = nameFields(["new.southName", "new.northName"], plan.names);
  const linkNames = nameFields(["new.ownName", "new.friendName"], plan.names);
  const byLink = make("small", {}, text("new.mode.link.more"));
  [mode.value, side.value, first.value, starter.value] = [isWatched ? "computer" : plan.players, plan.side, "s", "own"];
  mode.element.querySelector("legend")?.classList.add("unseen");

  const players = () =>
    /** @type {Players} */ (mode.value === "computer" && watch.input.checked ? "twoComputers" : mode.value);
  const hasOwnSide = () => players() === "computer" || players() === "correspondence";

  /** @returns {Partial<Plan>} */
  const read = () => ({
    players: players(),
    side: side.value === "n" ? "n" : "s",
    ownBegins: hasOwnSide() ? starter.value === "own" : first.value === "s",
    names: (players() === "correspondence" ? linkNames : names).read(),
    levels: [Number(rival.select.value), level.read()],
  });
  /** @param {Ways} ways */
  function show(ways) {
    level.element.hidden = !ways.side && players() !== "twoComputers";
    names.element.hidden = players() !== "sameDevice";
    linkNames.element.hidden = byLink.hidden = players() !== "correspondence";
    watch.element.hidden = mode.value !== "computer";
    side.element.hidden = !ways.side;
    first.element.hidden = !ways.beginner || hasOwnSide();
    starter.element.hidden = !ways.beginner || !hasOwnSide();
  }
  return {
    elements: [mode.element, level.element, names.element, linkNames.element, byLink],
    options: [starter.element, first.element, side.element, watch.element],
    read,
    show,
  };
}
