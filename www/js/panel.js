// The words and buttons around the board.

import { find, findAll, make, setText } from "./dom.js";
import { say } from "./messages.js";

/** @import { View } from "./game.js" */

/** @param {View} view */
export function showPanel(view) {
  setText(find("#status"), say(view.status));
  setText(find("#phase"), say(view.phase));
  setText(find("#rights"), say(view.rights));
  showNote(view.note ? say(view.note) : "");
  // The captions of a turn under way are for the eye: its summary follows.
  find("#note").setAttribute("aria-live", view.state === "busy" ? "off" : "polite");

  for (const [index, plate] of [find("#near"), find("#far")].entries()) {
    const { name, seeds, active } = view.players[index];
    setText(find("b", plate), say(name));
    setText(find("span", plate), say(seeds));
    plate.classList.toggle("active", active);
  }

  for (const button of findAll("[data-choice]")) {
    const answer = view.answers.find(({ letter }) => letter === button.dataset.choice);
    button.hidden = !answer;
    setText(button, answer ? say(answer.label) : "");
    button.classList.toggle("hinted", Boolean(answer?.hinted));
  }
  for (const button of findAll("#answers [data-action]")) {
    const offer = view.offers.find(({ action }) => action === button.dataset.action);
    button.hidden = !offer;
    setText(button, offer ? say(offer.label) : "");
  }
  find('[data-action="hint"]').setAttribute("aria-disabled", String(!view.canHint));
  find('[data-action="undo"]').setAttribute("aria-disabled", String(!view.canUndo));
  find('[data-action="redo"]').setAttribute("aria-disabled", String(!view.canRedo));
}

/** @param {string} words Shown under the status line until the next view. */
export function showNote(words) {
  setText(find("#note"), words);
}

/** @param {string} words An error to show in place of the note, or nothing to take it away. */
export function showAlert(words) {
  document.getElementById("alert")?.remove();
  if (words) find("#note").before(make("p", { id: "alert", role: "alert" }, words));
}
