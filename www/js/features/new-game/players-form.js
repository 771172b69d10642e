// The part of "New game" that says who plays, and who begins.

import { text } from "../../i18n/messages.js";
import { LEVELS, lastLevel } from "../../storage/settings.js";
import { make } from "../../ui/dom.js";
import { list, Radios } from "../../ui/fields.js";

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

/**
 * @param {import("../../app/view.js").PlayerView[]} players Those of the game on the board.
 * @param {boolean} positioned Whether a position says who begins.
 */
export function playersForm(players, positioned) {
  const [south, north] = players[0].side === "s" ? players : [...players].reverse();
  const [southLevel, northLevel] = [Number(south.kind), Number(north.kind)];
  const [own, other] = south.kind === "person" ? [south, north] : [north, south];
  const modes = ["computer", "friend", "link", "watch"].map((value) => ({ value, label: `new.mode.${value}` }));
  const mode = new Radios("mode", "new.mode", modes, "short");
  const level = levelList("new.level", southLevel || northLevel || lastLevel());
  const levels = [
    levelList("new.southLevel", southLevel || lastLevel()),
    levelList("new.northLevel", northLevel || lastLevel()),
  ];
  const side = new Radios("side", "new.side", SIDES, "short");
  const first = new Radios("first", "new.first", SIDES, "short");
  const starters = [
    { value: "person", label: "player.you" },
    { value: "other", label: "new.opponent" },
  ];
  const starter = new Radios("starter", "new.first", starters, "short");
  const names = [nameField("new.southName", south.given), nameField("new.northName", north.given)];
  const linkNames = [nameField("new.ownName", own.given), nameField("new.friendName", other.given)];
  const byLink = { element: make("small", {}, text("new.mode.link.more")) };
  mode.value =
    other.kind === "away" ? "link" : own.kind !== "person" ? "watch" : Number(other.kind) ? "computer" : "friend";
  side.value = mode.value === "computer" ? own.side : "s";
  first.value = "s";
  starter.value = "person";
  first.element.hidden = starter.element.hidden = positioned;
  let several = false;

  /** @type {Record<string, { element: HTMLElement }[]>} */
  const parts = {
    computer: [level, starter, side],
    friend: [pair(...names), first],
    link: [byLink, pair(...linkNames), starter],
    watch: [...levels, first],
  };
  const box = make("div", { class: "group" });
  const showParts = () => box.replaceChildren(...parts[mode.value].map(({ element }) => element));
  mode.element.addEventListener("change", showParts);
  showParts();

  /** @returns {Record<string, string>} As `Plan::read` in src/session/setup.rs takes it. */
  function read() {
    const named = (/** @type {typeof names} */ [south, north]) => ({ south: south.read(), north: north.read() });
    if (mode.value === "friend") return { first: first.value, players: "person.person", ...named(names) };
    if (mode.value === "watch") return { first: first.value, players: levels.map(({ read }) => read()).join(".") };
    const isSouth = mode.value === "link" || several || side.value === "s";
    const begins = isSouth === (starter.value === "person") ? "s" : "n";
    if (mode.value === "link") return { first: begins, players: "person.away", ...named(linkNames) };
    return { first: begins, players: isSouth ? `person.${level.read()}` : `${level.read()}.person` };
  }
  /** On several boards the person is South, and each board has its own level. @param {boolean} wanted */
  function setSeveral(wanted) {
    several = level.element.hidden = side.element.hidden = wanted;
  }
  return { elements: [mode.element, box], mode, read, setSeveral };
}
