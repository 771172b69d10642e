// The questions about how someone plays at home. Each answer is a small board that plays the difference.

import { find, make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { Radios } from "../../ui/fields.js";
import { CAPTURE, Illustration, START, WINNING_TURN } from "../../ui/illustration.js";

/** @typedef {import("../../ui/illustration.js").Example & { rules: string }} Answer */

const OUTER = "4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4 s - 0";
const ARRANGED = "0,3,3,0,0,6,2,0/5,0,0,7,3,0,0,3/0,0,17,0,3,3,0,0/2,2,0,0,0,0,2,3 s - 0";
/** From b1 the second lap captures, and the seeds then end in an empty pit under either rule. */
const RELAY = "0,2,0,0,1,0,0,1/2,0,0,2,0,0,0,3/0,0,0,0,0,0,0,1/0,4,0,0,0,2,0,0 s - 0";

/** The answers to each question, by value. @satisfies {Record<string, Record<string, Answer>>} */
const QUESTIONS = {
  seeds: {
    inner: { rules: "igisoro", position: START, still: 0 },
    outer: { rules: "igisoro", position: OUTER, still: 0 },
    arranged: { rules: "igisoro", position: ARRANGED, still: 0 },
  },
  resow: {
    turn: { rules: "igisoro,capture=forced", position: RELAY, pit: "b1", still: 1 },
    lap: { rules: "igisoro,capture=forced,resow=lap", position: RELAY, pit: "b1", still: 1 },
  },
  capture: {
    optional: { rules: "igisoro", position: CAPTURE, pit: "f2", answers: ["p"], still: 2 },
    forced: { rules: "igisoro,capture=forced", position: CAPTURE, pit: "f2", still: 1 },
  },
  begins: {
    loser: { rules: "igisoro", before: WINNING_TURN, position: START.replace(" s ", " n "), pit: "g3", still: 0 },
    winner: { rules: "igisoro", before: WINNING_TURN, position: START, pit: "b2", still: 0 },
  },
};

export const QUESTION_NAMES = /** @type {(keyof typeof QUESTIONS)[]} */ (Object.keys(QUESTIONS));

/**
 * @param {keyof typeof QUESTIONS} name
 * @param {string} chosen
 * @returns {Promise<string | undefined>} The value, "newcomer", or nothing if the player has left.
 */
export async function question(name, chosen) {
  const answers = Object.entries(QUESTIONS[name]);
  const options = answers.map(([value]) => ({ value, label: `new.${name}.${value}` }));
  const radios = new Radios(name, `home.${name}`, options, chosen, `boards of-${answers.length}`);
  const place = text("lessons.place", { step: QUESTION_NAMES.indexOf(name) + 1, count: QUESTION_NAMES.length });
  find("legend", radios.element).prepend(`${place} · `);
  const boards = answers.map(([, answer]) => new Illustration(answer, answer.rules));
  for (const [index, input] of radios.element.querySelectorAll("input").entries()) {
    input.before(boards[index].canvas);
    input.addEventListener("click", () => boards[index].watch());
    input.autofocus = input.checked;
  }

  const body = name === "seeds" ? [radios.element] : [radios.element, make("small", {}, text("home.watch"))];
  const buttons = [button("newcomer", "home.newcomer"), button("next", "action.next", { class: "primary" })];
  const close = make("button", {
    type: "button",
    class: "close",
    "data-action": "cancel",
    "aria-label": text("action.close"),
  });
  const closed = ask({ title: "home.title", body, buttons, kind: "home", top: close });
  for (const board of boards) {
    board.paint();
    board.watch();
  }

  const action = await closed;
  for (const board of boards) board.close();
  if (action === "newcomer") return action;
  return action === "next" ? radios.value : undefined;
}
