// Free play for both sides, with each move's verdict on the board and a tree of variations in the sheet.

import { make, setText } from "../../browser/dom.js";
import { say, text } from "../../i18n/messages.js";
import { control } from "../../ui/dialog.js";
import { openPractice } from "../../ui/practice-sheet.js";
import { downloadRecord } from "../../ui/sharing.js";
import { Stepper } from "../../ui/stepper.js";
import { Tree } from "./tree.js";
import { Bar, legend, showVerdicts } from "./verdicts.js";

/** @import { Game } from "../../game/game.js" */

/** The comment's field grows to this many lines. */
const MOST_ROWS = 5;

/** Analysis from the start of a game, whatever is on the board. @param {Game} game */
export const explorer = (game) => analysis(game, game.table.homeRules().explorer);

/** @param {Game} game @param {string} [bookmark] By default the position that is shown is analysed. */
export function analysis(game, bookmark) {
  const bar = new Bar();
  const signs = legend();
  const tree = new Tree(game);
  const stepper = new Stepper(game);
  const opening = make("small");

  /** The comment as it was last shown. */
  let seen = "";
  const comment = make("textarea", { maxlength: "2000", dir: "auto", ...labelled("analysis.comment") });
  comment.addEventListener("input", () => game.send({ study: { comment: { seen, text: comment.value } } }));
  const title = make("input", { type: "text", maxlength: "80", dir: "auto", ...labelled("analysis.name") });
  title.addEventListener("input", () => game.send({ study: { title: title.value } }));

  /** @param {"prune" | "restore" | "promote"} study */
  const editing = (study) => control(`analysis.${study}`, () => game.send({ study }), { "data-action": study });
  const prune = editing("prune");
  const restore = editing("restore");
  const promote = editing("promote");
  prune.addEventListener("click", () => restore.scrollIntoView({ block: "nearest" }));
  const exported = control("review.export", () => downloadRecord(game), { "data-action": "export" });
  /** @param {string} key @param {import("../../game/screens.js").ScreenName} name */
  const leadingTo = (key, name) => make("button", { type: "button", "data-action": name }, text(key));

  const signal = openPractice(game, {
    name: "analysis",
    kind: "analysis",
    bookmark,
    activity: (analysis) => ({ analysis }),
    content: [
      bar.element,
      opening,
      tree.element,
      comment,
      make("div", { class: "buttons edits" }, prune, restore, promote),
      make("div", { class: "buttons" }, title, exported),
      make(
        "div",
        { class: "buttons leads" },
        leadingTo("action.playHere", "playFromHere"),
        leadingTo("share.title", "sharePosition"),
        leadingTo("editor.title", "setUp"),
      ),
      signs,
    ],
    controls: stepper.steps,
    show() {
      const view = game.table.analysis();
      if (!view) return "";
      showVerdicts(view.verdicts);
      bar.show(view);
      bar.element.hidden = !view.hasEngine;
      signs.hidden = !view.hasEngine;
      tree.show(view);
      setText(opening, say(view.opening ?? ""));
      seen = view.comment;
      showValue(comment, view.comment);
      comment.rows = Math.min(comment.value.split("\n").length, MOST_ROWS);
      const isStudy = view.title !== undefined;
      showValue(title, view.title ?? "");
      title.hidden = !isStudy;
      prune.hidden = view.current === undefined;
      restore.hidden = !view.canRestore;
      promote.hidden = !view.inVariation;
      setText(promote, text(isStudy ? "analysis.promote" : "analysis.promoteInStudy"));
      stepper.show(game.table.moveList());
      return text("analysis.title");
    },
  });
  signal?.addEventListener("abort", () => {
    showVerdicts([]);
    if (!game.table.grading()) return;
    // The player came from all the turns, and goes back there, unless another sheet has given its name as the reason.
    if (typeof signal.reason === "string") game.send({ game: "closeGrading" });
    else game.screens.open("allTurns");
  });
}

/** @param {string} key */
const labelled = (key) => ({ placeholder: text(key), "aria-label": text(key) });

/**
 * What is being typed keeps its last space or line break.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
function showValue(field, value) {
  if (document.activeElement !== field || field.value.trim() !== value) field.value = value;
}
