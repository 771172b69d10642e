// The part of "New game" with the traditional ways of playing. Rust says which go together.

import { find, make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { setWords } from "../../i18n/terms.js";
import { checkbox, list, Radios } from "../../ui/fields.js";
import { levelOptions } from "./ladder.js";

/** @import { Plan, Ways } from "#page" */

const TARGETS = [0, 2, 3, 5, 7, 10];
const BEGINNERS = ["loser", "winner"].map((value) => ({ value, label: `new.begins.${value}` }));
const BOARDS = [2, 3, 4, 5, 6];

/** @param {Plan} plan */
function boardsChoice(plan) {
  const levels = plan.boards;
  const [, usual] = plan.levels;
  const counts = BOARDS.map((count) => [count, count]);
  const count = list(text("ways.boards.count"), counts, levels.length);
  const boards = [1, ...BOARDS].map((board) =>
    list(text("ways.boards.board", { board }), levelOptions(), levels[board - 1] ?? usual),
  );

  const chosen = () => boards.slice(0, Number(count.select.value));
  const box = make("div", { class: "group" });
  const show = () => box.replaceChildren(...chosen().map(({ element }) => element));
  count.select.addEventListener("change", show);
  show();
  const read = () => chosen().map(({ select }) => Number(select.value));
  return { ...checkbox("ways.boards", levels.length > 0, count.element, box), read };
}

/** @param {Plan} plan */
export function waysForm(plan) {
  const targets = TARGETS.map((count) => [count, count ? text("player.points", { count }) : text("ways.series.open")]);
  const target = list(text("ways.series.to"), targets, plan.series ?? 0);
  const begins = new Radios("begins", "home.begins", BEGINNERS, plan.begins);
  const ways = {
    series: checkbox("ways.series", plan.series !== undefined, target.element, begins.element),
    simultaneous: checkbox("ways.together", plan.simultaneous),
    eye: checkbox("ways.eye", plan.visibility === "mastersEye"),
    blind: checkbox("ways.blind", plan.visibility === "blindfold"),
    boards: boardsChoice(plan),
    coach: checkbox("ways.coach", plan.coach),
  };
  const isOn = (/** @type {keyof typeof ways} */ way) => ways[way].input.checked;
  // These two boxes are one choice.
  ways.eye.input.addEventListener("change", () => {
    ways.blind.input.checked = false;
  });
  ways.blind.input.addEventListener("change", () => {
    ways.eye.input.checked = false;
  });

  const { coach, ...customs } = ways;
  const elements = Object.values(customs).map(({ element }) => element);
  const isAnyChosen = Object.values(customs).some(({ input }) => input.checked);

  function visibility() {
    if (isOn("blind")) return "blindfold";
    return isOn("eye") ? "mastersEye" : "full";
  }

  /** @returns {Partial<Plan>} */
  const read = () => ({
    series: isOn("series") ? Number(target.select.value) : undefined,
    begins: begins.value === "winner" ? "winner" : "loser",
    simultaneous: isOn("simultaneous"),
    visibility: visibility(),
    boards: isOn("boards") ? ways.boards.read() : [],
    coach: isOn("coach"),
  });

  /** @param {Ways} meaningful @param {Plan["start"]} start */
  function show({ visibility, ...meaningful }, start) {
    const about = meaningful.initiative ? "ways.series.more" : "ways.series.points";
    setWords(find("small", ways.series.element), text(start === "balanced" ? "ways.series.balanced" : about));
    begins.element.hidden = start === "balanced";

    /** @type {Record<string, boolean>} */
    const shown = { ...meaningful, eye: visibility, blind: visibility };
    for (const [way, { element }] of Object.entries(ways)) element.hidden = !shown[way];
  }
  return { elements, coach: coach.element, isAnyChosen, read, show };
}
