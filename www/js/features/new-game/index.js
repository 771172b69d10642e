// "New game": the players, the rules, the ways of playing, and a question before an unfinished game is left.

import { Table } from "#page";
import { openScreen } from "../../app/screens.js";
import { say, text } from "../../i18n/messages.js";
import { ask, button, rows } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { checkbox, Radios } from "../../ui/fields.js";
import { playersForm } from "./players-form.js";
import { waysForm } from "./ways-form.js";

/** @import { Plan } from "#page" */
/** @import { Game } from "../../app/game.js" */

const PRESETS = ["igisoro", "kubuguza"];

/** @param {Game} game */
const newGame = (game) => open(game, game.table.plan(false));

export { newGame as new };

/** From the position that is shown. @param {Game} game */
export const playHere = (game) => open(game, game.table.plan(true));

/** "Play a friend", from the first screen. @param {Game} game */
export async function friend(game) {
  const choices = ["here", "away"].map((where) => {
    const choice = button(where, `new.friend.${where}`);
    choice.append(make("small", {}, text(`new.friend.${where}.more`)));
    return choice;
  });
  const buttons = [button("cancel", "action.cancel")];
  const action = await ask({ title: "new.friend", body: [rows(...choices)], buttons, kind: "menu" });
  if (action === "here") game.run((table) => table.takeOffer("friend"));
  if (action === "away") await open(game, { ...game.table.plan(false), players: "live" });
}

/** @param {string} title A catalogue key. @param {boolean} open @param {...Node} parts */
function fold(title, open, ...parts) {
  const details = make("details", {}, make("summary", {}, text(title)), make("div", { class: "group" }, ...parts));
  details.firstChild?.addEventListener("click", () => setTimeout(() => details.open && details.scrollIntoView()));
  return Object.assign(details, { open });
}

/** @param {Game} game @param {Plan} plan As the form begins. */
async function open(game, plan) {
  const [players, ways, rules] = [playersForm(plan, game.table.ladder()), waysForm(plan), rulesForm(plan.rules)];
  const balanced = checkbox("new.balanced", false);
  // A fold is open if it holds a choice that is not the usual one.
  const isUnusual = plan.rules !== PRESETS[0] || plan.side !== "s" || plan.coach || plan.players === "twoComputers";
  const folds = make(
    "div",
    { class: "folds" },
    fold(
      "new.more",
      isUnusual,
      ...players.options,
      ways.coach,
      balanced.element,
      ...(plan.position ? [] : [rules.preset, rules.details]),
    ),
    fold("ways.title", ways.isAnyChosen, ...ways.elements),
  );
  const body = [...players.elements, folds];
  /** @returns {Plan} */
  const read = () => ({
    ...plan,
    ...players.read(),
    ...ways.read(),
    rules: rules.read(),
    start: balanced.input.checked ? "balanced" : "inner",
  });
  function show() {
    const meaningful = Table.ways(read());
    players.show(meaningful);
    ways.show(meaningful);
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
  if (action !== "start" || !(await mayLeave(game))) return;
  if (read().players === "live") await openScreen("host", game, read());
  else game.send({ start: read() });
}

/** @param {string} current The rules to begin from. */
function rulesForm(current) {
  const presets = PRESETS.map((value) => ({ value, label: `new.preset.${value}`, more: `new.preset.${value}.more` }));
  const preset = new Radios("preset", "new.preset", presets);
  const [nearest, chosen] = Table.options(current) ?? ["", []];
  const options = chosen.map(([name, value, values]) => {
    const choices = values.map((value) => ({ value, label: `new.${name}.${value}` }));
    return { name, radios: Object.assign(new Radios(name, `new.${name}`, choices), { value }) };
  });
  preset.value = nearest;
  preset.element.addEventListener("change", () => {
    for (const [index, [, value]] of (Table.options(preset.value)?.[1] ?? []).entries())
      options[index].radios.value = value;
  });

  const groups = options.map(({ radios }) => radios.element);
  const details = make("details", {}, make("summary", {}, text("new.options")), ...groups);
  details.open = current !== nearest;
  const read = () => [preset.value, ...options.map(({ name, radios }) => `${name}=${radios.value}`)].join(",");
  return { preset: preset.element, details, read };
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
