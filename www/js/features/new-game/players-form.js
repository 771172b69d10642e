// The part of "New game" that says who plays, and who begins.

import { text } from "../../i18n/messages.js";
import { make } from "../../ui/dom.js";
import { list, Radios } from "../../ui/fields.js";

/** @import { Plan, Players, Ways } from "#page" */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
/** @type {{ value: Players, label: string }[]} */
const PLAYERS = [
  { value: "computer", label: "new.mode.computer" },
  { value: "sameDevice", label: "new.mode.friend" },
  { value: "correspondence", label: "new.mode.link" },
  { value: "twoComputers", label: "new.mode.watch" },
];
const SIDES = [
  { value: "s", label: "side.south" },
  { value: "n", label: "side.north" },
];

/** @returns {(string | number)[][]} */
export const levelOptions = () =>
  LEVELS.map((level) => [level, text("new.levelName", { level, name: text(`level.${level}`) })]);

/**
 * A list of the levels, with the chosen one described under it.
 * @param {string} title A catalogue key.
 * @param {number} chosen
 */
function levelList(title, chosen) {
  const { element, select } = list(text(title), levelOptions(), chosen);
  const line = make("small", { id: title });
  const describe = () => {
    line.textContent = text(`level.${select.value}.more`);
  };
  select.setAttribute("aria-describedby", title);
  select.addEventListener("change", describe);
  describe();
  return { element: make("div", { class: "level" }, element, line), read: () => Number(select.value) };
}

/**
 * @param {string} title A catalogue key.
 * @param {string} value
 */
function nameField(title, value) {
  const input = make("input", { type: "text", maxlength: "60", autocomplete: "off", value });
  return { element: make("label", { class: "field" }, text(title), input), read: () => input.value.trim() };
}

/** @param {...{ element: HTMLElement }} fields */
const pair = (...fields) => ({ element: make("div", { class: "pair" }, ...fields.map(({ element }) => element)) });

/** @param {Plan} plan */
export function playersForm(plan) {
  const mode = new Radios("mode", "new.mode", PLAYERS, "short");
  const level = levelList("new.level", plan.levels[1]);
  const levels = ["new.southLevel", "new.northLevel"].map((title, index) => levelList(title, plan.levels[index]));
  const side = new Radios("side", "new.side", SIDES, "short");
  const first = new Radios("first", "new.first", SIDES, "short");
  const starters = [
    { value: "own", label: "player.you" },
    { value: "other", label: "new.opponent" },
  ];
  const starter = new Radios("starter", "new.first", starters, "short");
  const nameFields = (/** @type {string[]} */ titles) =>
    titles.map((title, index) => nameField(title, plan.names[index] ?? ""));
  const [names, linkNames] = [
    nameFields(["new.southName", "new.northName"]),
    nameFields(["new.ownName", "new.friendName"]),
  ];
  const byLink = { element: make("small", {}, text("new.mode.link.more")) };
  [mode.value, side.value, first.value, starter.value] = [plan.players, plan.side, "s", "own"];

  /** @type {Record<Players, { element: HTMLElement }[]>} */
  const parts = {
    computer: [level, starter, side],
    sameDevice: [pair(...names), first],
    correspondence: [byLink, pair(...linkNames), starter],
    twoComputers: [...levels, first],
  };
  const players = () => /** @type {Players} */ (mode.value);
  const box = make("div", { class: "group" });
  const showParts = () => box.replaceChildren(...parts[players()].map(({ element }) => element));
  mode.element.addEventListener("change", showParts);
  showParts();

  /** @returns {Partial<Plan>} */
  const read = () => ({
    players: players(),
    side: side.value === "n" ? "n" : "s",
    ownBegins: parts[players()].includes(first) ? first.value === "s" : starter.value === "own",
    names: (players() === "correspondence" ? linkNames : names).map(({ read }) => read()),
    levels: (players() === "twoComputers" ? levels : [level, level]).map(({ read }) => read()),
  });
  /** @param {Ways} ways */
  function show(ways) {
    level.element.hidden = side.element.hidden = !ways.side;
    first.element.hidden = starter.element.hidden = !ways.beginner;
  }
  return { elements: [mode.element, box], read, show };
}
