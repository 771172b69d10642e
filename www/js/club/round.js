// A round's tables with their results, and what else can be done at one.

import { make } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { ask, button } from "../ui/dialog.js";
import { list } from "../ui/fields.js";
import { nameOf, requestButton, subjectButton } from "./parts.js";
import { timerControls } from "./timer.js";

/** @import { ClubView, Request, Score, TableId, TableView } from "#club" */
/** @import { Desk } from "./desk.js" */

/** The results that take one press. @type {Score[]} */
const USUAL = ["2-0", "1-1", "0-2"];

/** @param {TableView} table */
function tableRow({ id, number, players, score, written, isSettled, hasDecider, winner, notes }) {
  const [first, second] = players;
  const scores = USUAL.map((usual) =>
    requestButton({ score: [id, usual] }, usual.replace("-", "–"), {
      "data-score": usual,
      "aria-pressed": String(usual === score),
    }),
  );
  const isRare = score && !USUAL.includes(score);
  const more = subjectButton("table", id, isRare ? written : "⋯", {
    class: isRare ? "chosen" : "",
    "aria-label": [text("club.table.more", { table: number }), isRare ? written : ""].join(" ").trim(),
  });
  const deciders = (hasDecider ? players : []).map((player) =>
    requestButton({ decide: [id, player.id] }, text("club.table.won", { name: player.name }), {
      "data-action": "decide",
      "aria-pressed": String(winner === player.id),
    }),
  );

  const label = text("club.table.label", { table: number, first: first.name, second: second.name });
  const hooks = { "data-table": String(number), "data-first": first.name, "data-second": second.name };
  return make(
    "li",
    { ...hooks, class: isSettled ? "settled" : "" },
    make("b", { class: "number" }, String(number)),
    ...players.map(({ id, name }) => make("span", { class: id === winner ? "name won" : "name" }, nameOf(name))),
    make("span", { class: "scores", role: "group", "aria-label": label }, ...scores, more),
    make("span", { class: "written", "aria-hidden": "true" }, written),
    make("div", { class: "notes" }, ...(notes.length ? [make("small", {}, sayAll(notes)), ...deciders] : [])),
  );
}

/** @param {ClubView} view */
function roundTabs({ rounds, round }) {
  const shown = round?.number ?? 0;
  /** @param {number} wanted @param {string} sign @param {string} key */
  const step = (wanted, sign, key) =>
    subjectButton("round", wanted === rounds ? 0 : wanted, sign, {
      class: "step",
      "aria-label": text(key),
      "aria-disabled": String(wanted < 1 || wanted > rounds),
    });
  const steps = [step(shown - 1, "‹", "club.round.earlier"), step(shown + 1, "›", "club.round.later")];
  return make("div", rounds > 1 ? { class: "buttons" } : { hidden: "" }, ...steps);
}

/** @param {ClubView} view */
export function roundSection(view) {
  const { round, rounds, next, missing } = view;
  const isEarlier = round && round.number < rounds;
  const headline = isEarlier ? text("club.round.past", { round: round.number }) : say(view.headline);
  const isInPlay = round && !isEarlier && !view.isOver;
  const pair = { class: missing ? "" : "primary", "data-action": round ? "next" : "start" };

  return make(
    "section",
    { class: "round" },
    make("header", {}, make("div", { role: "status" }, make("h2", {}, headline)), roundTabs(view)),
    make("div", { class: "buttons timer" }, ...(isInPlay ? timerControls(view) : [])),
    make("small", {}, round && !view.isOver ? text("club.round.help") : ""),
    make("ol", { class: "tables" }, ...(round?.tables ?? []).map(tableRow)),
    make("div", { class: "group" }, ...(round?.notes ?? []).map((note) => make("p", {}, say(note)))),
    make(
      "div",
      isEarlier ? { hidden: "" } : { class: "buttons onward" },
      make("p", {}, say(missing ?? "")),
      next ? requestButton("pair", say(next), pair) : "",
    ),
  );
}

/**
 * A list in which nothing is chosen at first.
 * @param {string} label
 * @param {[number, string][]} options
 * @param {(value: number) => Request} request
 */
function swapList(label, options, request) {
  const { element, select } = list(label, [["", "—"], ...options], "");
  element.hidden = options.length === 0;
  return { element, read: () => (select.value ? [request(Number(select.value))] : []) };
}

/** Rarer results, and changes of seat. @param {Desk} desk @param {TableId} id */
export async function editTable(desk, id) {
  const table = desk.view?.round?.tables.find((table) => table.id.slot === id.slot);
  const choices = desk.club.tableChoices(id);
  if (!table || !choices) return;

  const results = choices.scores.map(([score, written, words]) => {
    const attributes = { type: "button", "data-action": score, "aria-pressed": String(score === table.score) };
    return make("button", attributes, words ? say(words) : written);
  });
  /** @type {[number, string][]} */
  const others = choices.players.map(({ id, name }) => [id, name]);
  const swaps = [
    ...table.players.map(({ id, name }) =>
      swapList(text("club.table.swapPlayer", { name }), others, (other) => ({ swapPlayers: [id, other] })),
    ),
    swapList(
      text("club.table.swapTable"),
      choices.tables.map(([slot, number]) => [slot, String(number)]),
      (slot) => ({ swapTables: [id.slot, slot] }),
    ),
  ];

  const [first, second] = table.players.map(({ name }) => name);
  const canSwap = swaps.some(({ element }) => !element.hidden);
  const action = await ask({
    title: new Text(text("club.table.label", { table: table.number, first, second })),
    body: [
      make("div", { class: "results" }, ...results, table.score ? button("clear", "club.table.clear") : ""),
      make("small", {}, text("club.table.draws")),
      ...swaps.map(({ element }) => element),
    ],
    buttons: [
      button("cancel", "action.cancel"),
      ...(canSwap ? [button("confirm", "club.table.swap", { class: "primary" })] : []),
    ],
  });

  const [score] = choices.scores.find(([score]) => score === action) ?? [];
  if (score) desk.send({ score: [id, score] });
  if (action === "clear") desk.send({ clearScore: id });
  if (action === "confirm") desk.send({ together: swaps.flatMap(({ read }) => read()) });
}
