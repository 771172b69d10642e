// "New game": the players, the rules, the ways of playing, and a question before an unfinished game is left.

import { Table } from "#page";
import { make, sleep } from "../../browser/dom.js";
import { say, text } from "../../i18n/messages.js";
import { ask, button, rows } from "../../ui/dialog.js";
import { checkbox, Radios } from "../../ui/fields.js";
import { playersForm } from "./players-form.js";
import { rulesForm } from "./rules-form.js";
import { waysForm } from "./ways-form.js";

/** @import { Plan } from "#page" */
/** @import { Game } from "../../game/game.js" */

export { setUpRules } from "./rules-form.js";

const STARTS = ["inner", "outer", "arranged"].map((value) => ({ value, label: `new.seeds.${value}` }));

/** @param {Game} game */
const newGame = (game) => open(game, game.table.plan());

export { newGame as new };

/** A new game from the position that is shown. @param {Game} game */
export const playFromHere = (game) => open(game, game.table.planFromHere());

/** "Play a friend", from the first screen. @param {Game} game */
export async function friend(game) {
  const choices = ["here", "away"].map((where) => {
    const choice = button(where, `new.friend.${where}`);
    choice.append(make("small", {}, text(`new.friend.${where}.more`)));
    return choice;
  });
  const buttons = [button("cancel", "action.cancel")];
  const action = await ask({ title: "new.friend", body: [rows(...choices)], buttons, kind: "menu" });
  if (action === "here") game.send({ next: "withFriend" });
  if (action === "away") await open(game, { ...game.table.plan(), players: "live" });
}

/** @param {string} title A catalogue key. @param {boolean} open @param {...Node} parts */
function fold(title, open, ...parts) {
  const details = make("details", {}, make("summary", {}, text(title)), make("div", { class: "group" }, ...parts));
  details.open = open;
  details.firstChild?.addEventListener("click", async () => {
    // The click opens it only after its listeners have run.
    await sleep();
    if (details.open) details.scrollIntoView();
  });
  return details;
}

/** Whether the plan has a choice under "Sides and rules" that is not the usual one. @param {Plan} plan */
function isUnusual({ start, side, coach, players }) {
  return start === "balanced" || side !== "s" || coach || players === "twoComputers";
}

/** @param {Game} game @param {Plan} plan What the form shows at first. */
async function open(game, plan) {
  const players = playersForm(plan, game.table.ladder());
  const ways = waysForm(plan);
  const rules = rulesForm(plan.rules);
  const balanced = checkbox("new.balanced", plan.start === "balanced");
  const start = new Radios("seeds", "new.seeds", STARTS, balanced.input.checked ? "inner" : plan.start, "row");
  const usualStart = () => Table.rulesForm(rules.read()).start;
  let usual = usualStart();

  // A given position has its rules and its seeds already.
  const atHome = button("homeRules", "home.title");
  const ruleFields = plan.position ? [] : [atHome, rules.preset, start.element, balanced.element, rules.details];
  const folds = make(
    "div",
    { class: "folds" },
    fold("new.more", isUnusual(plan), ...players.options, ways.coach, ...ruleFields),
    fold("ways.title", ways.isAnyChosen, ...ways.elements),
  );
  const body = [...players.elements, folds];

  /** @returns {Plan} */
  const read = () => ({
    ...plan,
    ...players.read(),
    ...ways.read(),
    rules: rules.read(),
    start: /** @type {Plan["start"]} */ (balanced.input.checked ? "balanced" : start.value),
  });

  function show() {
    // The seeds follow a change to rules that usually begin otherwise.
    if (usual !== usualStart()) {
      usual = usualStart();
      start.value = usual;
    }
    if (!Table.ways(read()).balanced) balanced.input.checked = false;

    const meaningful = Table.ways(read());
    start.element.hidden = !meaningful.beginner;
    players.show(meaningful);
    ways.show(meaningful, read().start);
    balanced.element.hidden = !meaningful.balanced;
  }
  for (const part of body) part.addEventListener("change", show);
  show();

  const action = await ask({
    title: plan.position ? "action.playHere" : "action.new",
    body,
    kind: "new",
    buttons: [button("cancel", "action.cancel"), button("start", "action.start", { class: "primary" })],
  });
  if (action === "homeRules") await game.screens.openAndReturn(action, "new");
  if (action !== "start" || !(await mayLeave(game))) return;
  if (read().players === "live") await game.screens.open("host", read());
  else game.send({ start: read() });
}

/** @param {Game} game */
async function mayLeave(game) {
  const { unfinished } = game.table.menu();
  if (!unfinished) return true;
  const action = await ask({
    title: "new.confirm.title",
    body: [make("p", {}, say(unfinished))],
    buttons: [button("cancel", "new.confirm.no"), button("confirm", "new.confirm.yes", { class: "primary" })],
  });
  return action === "confirm";
}
