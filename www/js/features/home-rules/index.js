// "How do you play at home?", a link that offers someone's answers, and a game under other rules.

import { Table } from "#page";
import { make } from "../../browser/dom.js";
import { say, text } from "../../i18n/messages.js";
import { ask, button, control } from "../../ui/dialog.js";
import { Radios } from "../../ui/fields.js";
import { sendFragment } from "../../ui/sharing.js";
import { question } from "./questions.js";

/** @import { HomeAnswers } from "#page" */
/** @import { Game } from "../../game/game.js" */

/** The options that have a question. The others are folded away. */
const ASKED = /** @type {const} */ (["resow", "capture"]);

/** @param {Game} game @returns {Promise<boolean>} Whether the player has given their rules. */
export async function homeRules(game) {
  const { rules, ...known } = game.table.homeRules().answers;
  const seeds = await question("seeds", known.seeds);
  if (!seeds) return false;

  const chosen = new Map(Table.rulesForm(rules).options.map(([name, value]) => [name, value]));
  const parts = [rules];
  for (const name of ASKED) {
    const value = await question(name, chosen.get(name) ?? "");
    if (!value) return false;
    parts.push(`${name}=${value}`);
  }

  const begins = await question("begins", known.begins);
  if (!begins) return false;
  return confirm(game, "home.yours", /** @type {HomeAnswers} */ ({ rules: parts.join(","), seeds, begins }));
}

/** The questions, for someone who wants a game by their answers. @param {Game} game */
export async function playDifferently(game) {
  if (!(await homeRules(game))) return;
  if (game.table.differences().length) await game.screens.open("new");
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
  const rarer = new Map();
  for (const [name, chosen, values] of Table.rulesForm(rules).options) {
    if (ASKED.some((asked) => asked === name)) {
      told.push(text(`new.${name}.${chosen}`));
      continue;
    }
    const options = values.map((value) => ({ value, label: `new.${name}.${value}` }));
    const radios = new Radios(name, `new.${name}`, options, chosen);
    rarer.set(name, radios);
    fold.append(radios.element);
    // Nobody should agree to a rule that they have not seen.
    fold.open ||= chosen !== values[0];
  }

  told.push(text(`new.begins.${begins}`));

  function read() {
    const changes = [...rarer].map(([name, radios]) => `${name}=${radios.value}`);
    return { rules: [rules, ...changes].join(","), seeds, begins };
  }
  const share = control("home.share", () => sendFragment(Table.homeRulesLink(read()), text("home.sentence")));
  const buttons = [button("cancel", "action.cancel"), button("start", "home.keep", { class: "primary" })];
  const action = await ask({ title, body: [sentences(told), fold, share], buttons });
  return action === "start" && game.send({ keepRules: read() });
}
