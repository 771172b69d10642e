// "How do you play at home?", a link that offers someone's answers, and a game under other rules.

import { Table } from "#page";
import { make } from "../../browser/dom.js";
import { say, text } from "../../i18n/messages.js";
import { ask, button, control } from "../../ui/dialog.js";
import { Radios } from "../../ui/fields.js";
import { sendFragment } from "../../ui/sharing.js";
import { QUESTION_NAMES, question } from "./questions.js";

/** @import { HomeAnswers } from "#page" */
/** @import { Game } from "../../game/game.js" */

/** The options that have a question. The others are folded away. */
const ASKED = /** @type {const} */ (["resow", "capture"]);

/** @param {Game} game */
export async function homeRules(game) {
  const { rules, seeds, begins } = game.table.homeRules().answers;
  /** @type {Record<string, string>} */
  const known = { seeds, begins, ...Object.fromEntries(Table.rulesForm(rules).options) };
  /** @type {Record<string, string>} */
  const given = {};
  let isNewcomer = false;
  for (const name of QUESTION_NAMES) {
    const answer = await question(name, known[name]);
    if (!answer) return;
    isNewcomer = answer === "newcomer";
    if (isNewcomer) break;
    given[name] = answer;
  }

  // A newcomer gets the usual rules wherever they have not said otherwise.
  const changes = ASKED.filter((name) => name in given).map((name) => `${name}=${given[name]}`);
  const answers = {
    rules: [isNewcomer ? "igisoro" : rules, ...changes].join(","),
    seeds: given.seeds ?? "inner",
    begins: given.begins ?? "loser",
  };
  await confirm(game, "home.yours", /** @type {HomeAnswers} */ (answers));
}

/** The questions, for someone who wants a game by their answers. @param {Game} game */
export async function playDifferently(game) {
  const link = () => Table.homeRulesLink(game.table.homeRules().answers);
  const before = link();
  await homeRules(game);
  if (link() !== before) await game.screens.open("new");
}

/** @param {Game} game @param {string} fragment That of a link with `home`. */
export async function offeredRules(game, fragment) {
  const offered = Table.homeRulesIn(fragment);
  if (!offered) return;
  if ("rules" in offered) await confirm(game, "home.offered", offered);
  else game.run(() => offered);
}

/** How the game on the board differs from the home rules. @param {Game} game */
export async function otherRules(game) {
  const body = [make("p", {}, text("home.other.more")), sentences(game.table.differences().map(say))];
  const buttons = [button("help", "action.help"), button("cancel", "action.close")];
  if ((await ask({ title: "home.other", body, buttons })) === "help") await game.screens.open("help");
}

/** @param {string[]} items */
function sentences(items) {
  return make("ul", { class: "sentences" }, ...items.map((words) => make("li", {}, words)));
}

/**
 * Tells the rules in words, and keeps them if the player agrees.
 * @param {Game} game
 * @param {string} title A catalogue key.
 * @param {HomeAnswers} answers
 */
async function confirm(game, title, { rules, seeds, begins }) {
  const told = [text(`home.seeds.${seeds}`)];
  const fold = make("details", {}, make("summary", {}, text("new.options")));
  /** @type {Map<string, Radios>} */
  const rarer = new Map();
  /** @type {Map<string, string>} */
  const usual = new Map();
  for (const [name, chosen, values] of Table.rulesForm(rules).options) {
    if (ASKED.some((asked) => asked === name)) {
      told.push(text(`new.${name}.${chosen}`));
      continue;
    }
    const options = values.map((value) => ({ value, label: `new.${name}.${value}` }));
    const radios = new Radios(name, `new.${name}`, options, chosen);
    rarer.set(name, radios);
    fold.append(radios.element);
    usual.set(name, values[0]);
  }

  const list = make("div");
  function tell() {
    // Nobody should agree to a rule that they have not seen.
    const unusual = [...rarer].filter(([name, radios]) => radios.value !== usual.get(name));
    const more = unusual.map(([name, radios]) => text(`new.${name}.${radios.value}`));
    list.replaceChildren(sentences([...told, ...more, text(`new.begins.${begins}`)]));
  }
  fold.addEventListener("change", tell);
  tell();

  function read() {
    const changes = [...rarer].map(([name, radios]) => `${name}=${radios.value}`);
    return { rules: [rules, ...changes].join(","), seeds, begins };
  }
  const share = control("home.share", () => sendFragment(Table.homeRulesLink(read()), text("home.sentence")));
  const buttons = [
    button("cancel", "action.cancel"),
    button("start", "home.keep", { class: "primary", autofocus: "" }),
  ];
  const action = await ask({ title, body: [list, fold, share], buttons });
  if (action === "start") game.send({ keepRules: read() });
}
