// "New game": the players, the rules, the ways of playing, and a question before an unfinished game is left.

import { Table } from "#page";
import { openScreen } from "../../app/screens.js";
import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { Radios } from "../../ui/fields.js";
import { playersForm } from "./players-form.js";
import { waysForm } from "./ways-form.js";

/** @import { Game } from "../../app/game.js" */

const PRESETS = ["igisoro", "kubuguza"];

/**
 * @param {string} rules
 * @returns {[name: string, value: string, values: string[]][]}
 */
const optionsOf = (rules) => Table.options(rules);

/**
 * @param {Game} game
 * @param {string} [position] One to play from, under the rules on the board.
 */
async function open(game, position) {
  const rules = rulesForm(game.real.game.rules);
  const players = playersForm(game.real.players, Boolean(position));
  const ways = waysForm(game, players, Boolean(position));

  const action = await ask({
    title: position ? "action.playHere" : "action.new",
    body: [...players.elements, ways.element, ...(position ? [] : [rules.preset, rules.details])],
    buttons: [button("cancel", "action.cancel"), button("start", "action.start", { class: "primary" })],
  });
  if (action === "drill") await openScreen("drill", game);
  if (action === "start" && (!game.view.underWay || (await confirmLeaving()))) {
    const start = position ? { rules: game.view.game.rules, position } : { rules: rules.read(), position: "" };
    const form = new URLSearchParams({ ...start, ...players.read(), ...ways.read() });
    game.send((table) => table.start(String(form)));
  }
}

/** @param {string} current The rules to begin from. */
function rulesForm(current) {
  const presets = PRESETS.map((value) => ({ value, label: `new.preset.${value}`, more: `new.preset.${value}.more` }));
  const preset = new Radios("preset", "new.preset", presets);
  const options = optionsOf(current).map(([name, , values]) => {
    const choices = values.map((value) => ({ value, label: `new.${name}.${value}` }));
    return { name, radios: new Radios(name, `new.${name}`, choices) };
  });
  /** @param {string} rules */
  const fill = (rules) => {
    for (const [index, [, value]] of optionsOf(rules).entries()) options[index].radios.value = value;
  };
  [preset.value] = current.split(",");
  fill(current);
  preset.element.addEventListener("change", () => fill(preset.value));

  const groups = options.map(({ radios }) => radios.element);
  const details = make("details", {}, make("summary", {}, text("new.options")), ...groups);
  details.open = current !== preset.value;
  const read = () => [preset.value, ...options.map(({ name, radios }) => `${name}=${radios.value}`)].join(",");
  return { preset: preset.element, details, read };
}

async function confirmLeaving() {
  const action = await ask({
    title: "new.confirm.title",
    body: [make("p", {}, text("new.confirm.text"))],
    buttons: [button("cancel", "new.confirm.no"), button("confirm", "new.confirm.yes", { class: "primary" })],
  });
  return action === "confirm";
}

export { open as new };
