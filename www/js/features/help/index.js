// "How to play": each topic's words, with a board that plays it.

import { make } from "../../browser/dom.js";
import { sayAll, text } from "../../i18n/messages.js";
import { withTerms } from "../../i18n/terms.js";
import { ask, button, control } from "../../ui/dialog.js";
import { CAPTURE, Illustration, START, WINNING_TURN } from "../../ui/illustration.js";

/** @import { Game } from "../../game/game.js" */

const REVERSAL = "0,2,0,0,1,0,1,2/2,0,0,0,2,3,0,0/0,3,0,0,1,0,0,0/0,0,2,0,1,0,0,0 s - 0";
const ENDS = "1,0,0,3,0,0,0,6/2,0,0,0,4,0,0,4/1,0,0,0,0,0,0,1/0,0,2,0,0,3,0,0 s - 0";

/** By topic. @type {Record<string, import("../../ui/illustration.js").Example>} */
const EXAMPLES = {
  sow: { position: START, pit: "b2", still: 0 },
  relay: { position: START, pit: "g2", still: 0 },
  capture: { position: CAPTURE, pit: "f2", answers: ["x"], still: 1 },
  pass: { position: CAPTURE, pit: "f2", answers: ["p"], still: 2 },
  reverse: { position: REVERSAL, pit: "b2", answers: ["r"], still: 1 },
  win: { ...WINNING_TURN, still: 2 },
  ends: { position: ENDS, pit: "f1", answers: ["x", "x"], still: 0 },
};

/**
 * @param {string} topic
 * @param {string} sentences
 * @param {Illustration} [illustration]
 */
function section(topic, sentences, illustration) {
  const header = make("header", {}, make("h3", { id: `help-${topic}` }, ...withTerms(text(`help.${topic}.title`))));
  const words = make("p", {}, ...withTerms(sentences));
  if (!illustration) return make("section", {}, header, words);
  const watch = () => illustration.watch();
  illustration.canvas.addEventListener("click", watch);
  header.append(control("help.watch", watch, { "aria-describedby": `help-${topic}` }));
  return make("section", {}, header, illustration.canvas, words);
}

/** For the rules on the board. @param {Game} game */
export const help = (game) => show(game, game.table.help());

/** For the home rules. @param {Game} game */
export const homeHelp = (game) => show(game, game.table.homeHelp());

/** @param {Game} game @param {ReturnType<Game["table"]["help"]>} help */
async function show(game, [rules, topics]) {
  const illustrations = topics.map(([topic]) => new Illustration(EXAMPLES[topic], rules));
  const body = topics.map(([topic, sentences], index) => section(topic, sayAll(sentences), illustrations[index]));
  body.push(section("tips", text("help.tips.text")));
  const buttons = [button("learn", "places.learn"), button("cancel", "action.close")];
  const closed = ask({ title: "action.help", body, buttons, kind: "help" });

  for (const illustration of illustrations) {
    // One picture a frame, so that a slow phone stays responsive.
    await new Promise(requestAnimationFrame);
    if (illustration.canvas.isConnected) illustration.paint();
  }
  const action = await closed;
  for (const illustration of illustrations) illustration.close();
  if (action === "learn") await game.screens.open(action);
}
