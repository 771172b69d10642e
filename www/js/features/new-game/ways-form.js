// The part of "New game" with the traditional ways of playing. It shows only those that go together.

import { text } from "../../i18n/messages.js";
import { withTerms } from "../../i18n/terms.js";
import { lastLevel } from "../../storage/settings.js";
import { button } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { checkbox, list } from "../../ui/fields.js";
import { groundChoice } from "../../ui/preference-controls.js";
import { levelOptions } from "./players-form.js";

/** @import { Game } from "../../app/game.js" */

const TARGETS = [0, 2, 3, 5, 7, 10];
const BOARDS = [2, 3, 4, 5, 6];

/** @param {number[]} levels Those of the boards being played. */
function boardsChoice(levels) {
  const count = list(
    text("ways.boards.count"),
    BOARDS.map((count) => [count, count]),
    levels.length,
  );
  const boards = [1, ...BOARDS].map((board) =>
    list(text("ways.boards.board", { board }), levelOptions(), levels[board - 1] ?? lastLevel()),
  );
  const chosen = () => boards.slice(0, Number(count.select.value));
  const box = make("div", { class: "group" });
  const show = () => box.replaceChildren(...chosen().map(({ element }) => element));
  count.select.addEventListener("change", show);
  show();
  const read = () => chosen().map(({ select }) => select.value);
  return { ...checkbox("ways.boards", levels.length > 0, count.element, box), read };
}

/**
 * @param {Game} game
 * @param {ReturnType<typeof import("./players-form.js").playersForm>} players
 * @param {boolean} positioned Whether the game begins from a position that was set up.
 */
export function waysForm(game, players, positioned) {
  const now = new URLSearchParams(game.real.game.setup);
  const targets = TARGETS.map((count) => [count, count ? text("player.points", { count }) : text("ways.series.open")]);
  const target = list(text("ways.series.to"), targets, now.get("to") ?? 0);
  const ways = {
    series: checkbox("ways.series", now.has("series"), target.element),
    together: checkbox("ways.together", now.has("together")),
    eye: checkbox("ways.eye", now.get("sight") === "eye"),
    blind: checkbox("ways.blind", now.get("sight") === "blind"),
    boards: boardsChoice(game.real.boards.map(({ level }) => level)),
    coach: checkbox("ways.coach", now.has("coach")),
  };
  const isOn = (/** @type {keyof typeof ways} */ way) => ways[way].input.checked && !ways[way].element.hidden;

  /** @param {Event} [event] */
  function show(event) {
    const mode = players.mode.value;
    if (event?.target === ways.eye.input) ways.blind.input.checked = false;
    if (event?.target === ways.blind.input) ways.eye.input.checked = false;
    ways.boards.element.hidden = mode !== "computer";
    ways.series.element.hidden = isOn("boards");
    ways.together.element.hidden = mode === "link" || positioned;
    ways.eye.element.hidden = ways.blind.element.hidden = mode === "watch";
    ways.coach.element.hidden = mode !== "computer" || isOn("boards") || isOn("eye") || isOn("blind");
    players.setSeveral(isOn("boards"));
  }

  const { coach, ...customs } = ways;
  const drill = make("div", { class: "tick" }, button("drill", "drill.title"));
  drill.append(make("small", {}, ...withTerms(text("drill.about"))));
  const ground = groundChoice(game);
  ground.append(make("small", {}, text("menu.ground.more")));
  const all = make("div", { class: "group" }, ...Object.values(customs).map(({ element }) => element), drill, ground);
  const details = make("details", {}, make("summary", {}, text("ways.title")), all);
  const element = make("div", {}, coach.element, details);
  for (const part of [element, players.mode.element]) part.addEventListener("change", show);
  show();
  details.open = Object.values(customs).some(({ input }) => input.checked);

  /** @returns {Record<string, string>} As `Plan::read` in src/session/setup.rs takes it. */
  const read = () => ({
    ...(isOn("series") && { series: "0-0", to: target.select.value }),
    ...(isOn("together") && { together: "1" }),
    ...(isOn("boards") && { boards: ways.boards.read().join(".") }),
    ...(isOn("coach") && { coach: "on" }),
    sight: isOn("blind") ? "blind" : isOn("eye") ? "eye" : "",
  });
  return { element, read };
}
