// The choice of rules, for a new game and for a position that is being set up.

import { Table } from "#page";
import { make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { list, Radios } from "../../ui/fields.js";

/** @param {string} current The rules to begin from. */
export function rulesForm(current) {
  const form = Table.rulesForm(current);
  const presets = form.presets.map((value) => ({
    value,
    label: `new.preset.${value}`,
    more: `new.preset.${value}.more`,
  }));
  // A preset's words would be untrue of rules that only come near it.
  const preset = new Radios("preset", "new.preset", presets, current === form.nearest ? current : "");
  const options = form.options.map(([name, chosen, values]) => {
    const choices = values.map((value) => ({ value, label: `new.${name}.${value}` }));
    return { name, radios: new Radios(name, `new.${name}`, choices, chosen) };
  });
  preset.element.addEventListener("change", () => {
    const usual = Table.rulesForm(preset.value).options;
    for (const [index, [, value]] of usual.entries()) options[index].radios.value = value;
  });

  const groups = options.map(({ radios }) => radios.element);
  const details = make("details", {}, make("summary", {}, text("new.options")), ...groups);
  details.open = current !== form.nearest;
  const read = () => [form.nearest, ...options.map(({ name, radios }) => `${name}=${radios.value}`)].join(",");
  return { preset: preset.element, details, read };
}

/** The rules and the phase of the position that is being set up. @param {import("../../game/game.js").Game} game */
export async function setUpRules(game) {
  const { mode } = game.view;
  if (mode.kind !== "setUp") return;
  const rules = rulesForm(mode.rules);
  const mostTurns = Table.rulesForm("igisoro").openingTurns;
  const turns = Array.from({ length: mostTurns }, (_, played) => [
    played,
    text("new.phase.turn", { turn: played + 1 }),
  ]);
  const turn = list(text("new.phase"), [["-", text("new.phase.over")], ...turns], mode.phase[0]);
  const holders = [
    ["", text("new.initiative.both")],
    ["s", text("side.south")],
    ["n", text("side.north")],
  ];
  const holder = list(text("new.initiative"), holders, mode.phase.slice(1));
  turn.select.name = "phase";
  holder.select.name = "initiative";

  function show() {
    const { openingTurns, hasInitiative } = Table.rulesForm(rules.read());
    for (const option of turn.select.options) {
      option.disabled = option.index > openingTurns;
      option.hidden = option.disabled;
    }
    if (turn.select.selectedIndex > openingTurns) turn.select.value = "-";
    turn.element.hidden = !openingTurns;
    holder.element.hidden = !hasInitiative || turn.select.value === "-";
  }
  const form = make("div", { class: "group" }, rules.preset, turn.element, holder.element, rules.details);
  form.addEventListener("change", show);
  show();

  const buttons = [button("cancel", "action.cancel"), button("confirm", "new.apply", { class: "primary" })];
  const action = await ask({ title: "new.terms", body: [form], buttons, kind: "new" });
  if (action !== "confirm") return;
  const initiative = holder.element.hidden ? "" : holder.select.value;
  game.send({ setUp: { terms: [rules.read(), turn.select.value + initiative] } });
}
