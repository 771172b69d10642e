// The part of "New game" that says who plays, and who begins.

import { Radios } from "./dialog.js";
import { make } from "./dom.js";
import { text } from "./messages.js";
import { LEVELS, lastLevel } from "./settings.js";

const SIDES = [
  { value: "s", label: "side.south" },
  { value: "n", label: "side.north" },
];

/**
 * A list of the levels, with the chosen one described under it.
 * @param {string} title A catalogue key.
 * @param {number} chosen
 */
function levelList(title, chosen) {
  const options = LEVELS.map((level) =>
    make("option", { value: String(level) }, text("new.levelName", { level, name: text(`level.${level}`) })),
  );
  const select = make("select", { "aria-describedby": title }, ...options);
  const line = make("small", { id: title });
  const describe = () => {
    line.textContent = text(`level.${select.value}.more`);
  };
  select.value = String(chosen);
  select.addEventListener("change", describe);
  describe();
  const element = make("div", { class: "level" }, make("label", {}, make("b", {}, text(title)), select), line);
  return { element, read: () => Number(select.value) };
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

/** @param {import("./game.js").PlayerView[]} players Those of the game on the board. */
export function playersForm(players) {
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
    const isSouth = mode.value === "link" || side.value === "s";
    const begins = isSouth === (starter.value === "person") ? "s" : "n";
    if (mode.value === "link") return { first: begins, players: "person.away", ...named(linkNames) };
    return { first: begins, players: isSouth ? `person.${level.read()}` : `${level.read()}.person` };
  }
  return { elements: [mode.element, box], read };
}
