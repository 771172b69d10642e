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

/** @param {[number, number]} levels South's and North's in the game on the board, with 0 for a person. */
export function playersForm([south, north]) {
  const modes = ["computer", "friend", "watch"].map((value) => ({ value, label: `new.mode.${value}` }));
  const mode = new Radios("mode", "new.mode", modes, "row");
  const level = levelList("new.level", south || north || lastLevel());
  const southLevel = levelList("new.southLevel", south || lastLevel());
  const northLevel = levelList("new.northLevel", north || lastLevel());
  const side = new Radios("side", "new.side", SIDES, "short");
  const first = new Radios("first", "new.first", SIDES, "short");
  const starters = [
    { value: "person", label: "player.you" },
    { value: "computer", label: "new.mode.computer" },
  ];
  const starter = new Radios("starter", "new.first", starters, "short");
  mode.value = south && north ? "watch" : south || north ? "computer" : "friend";
  side.value = south && !north ? "n" : "s";
  first.value = "s";
  starter.value = "person";

  /** @type {Record<string, { element: HTMLElement }[]>} */
  const parts = { computer: [level, starter, side], friend: [first], watch: [southLevel, northLevel, first] };
  const box = make("div", { class: "group" });
  const showParts = () => box.replaceChildren(...parts[mode.value].map(({ element }) => element));
  mode.element.addEventListener("change", showParts);
  showParts();

  /** @returns {{ first: string, levels: [number, number] }} */
  function read() {
    if (mode.value === "friend") return { first: first.value, levels: [0, 0] };
    if (mode.value === "watch") return { first: first.value, levels: [southLevel.read(), northLevel.read()] };
    const isSouth = side.value === "s";
    const southBegins = isSouth === (starter.value === "person");
    return { first: southBegins ? "s" : "n", levels: isSouth ? [0, level.read()] : [level.read(), 0] };
  }
  return { elements: [mode.element, box], read };
}
