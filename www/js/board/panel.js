// The words and buttons around the board.

import { say, sayAll } from "../i18n/messages.js";
import { meaning, setWords, splitAtTerms } from "../i18n/terms.js";
import { find, findAll, make, setAttributes, setText } from "../ui/dom.js";

/** @import { Message } from "../i18n/messages.js" */
/** @import { Offer, View } from "../app/view.js" */

/** @param {View} view */
export function showPanel(view) {
  setText(find("#status"), say(view.status));
  setWords(find("#phase"), say(view.phase));
  setText(find("#rights"), say(view.rights));
  showNote(sayAll(view.notes));

  for (const [index, plate] of [find("#near"), find("#far")].entries()) {
    const { name, tally, points, active } = view.players[index];
    setText(find("b", plate), say(name));
    showFigure(find(".tally", plate), tally, tally?.key === "player.seeds");
    showFigure(find(".points", plate), points, true);
    plate.classList.toggle("active", active);
  }

  for (const button of findAll("[data-choice]")) {
    const answer = view.answers.find(({ letter }) => letter === button.dataset.choice);
    const label = answer ? say(answer.label) : "";
    const [, term] = splitAtTerms(label);
    button.toggleAttribute("hidden", !answer);
    setText(button, label);
    setAttributes(button, { title: term && meaning(term) });
    button.classList.toggle("hinted", Boolean(answer?.hinted));
  }
  showOffers(view.offers);
  for (const [action, able] of Object.entries({ hint: view.canHint, undo: view.canUndo, redo: view.canRedo })) {
    for (const button of findAll(`#game [data-action="${action}"]`)) setAttributes(button, { "aria-disabled": !able });
  }
}

/**
 * @param {HTMLElement} element
 * @param {Message | undefined} figure
 * @param {boolean} brief Whether its numbers alone will do where room is short.
 */
function showFigure(element, figure, brief) {
  element.toggleAttribute("hidden", !figure);
  setText(find("i", element), figure ? say(figure) : "");
  const numbers = figure?.values.filter(([name, value]) => name === "count" || value).map(([, value]) => value);
  setAttributes(find("small", element), { "data-brief": (brief && numbers?.join("/")) || "" });
  find("i", element).classList.toggle("whole", !brief);
}

/** A button that is offered again stays in place, and so keeps the focus. @param {Offer[]} offers */
function showOffers(offers) {
  const box = find("#offers");
  const buttons = offers.map(({ action, label, weight }) => {
    const button = findAll(`[data-action="${action}"]`, box)[0] ?? make("button", { type: "button" });
    setAttributes(button, { "data-action": action, class: weight });
    setText(button, say(label));
    return button;
  });
  for (const old of findAll("button", box)) if (!buttons.includes(old)) old.remove();
  for (const [index, button] of buttons.entries()) {
    if (box.children[index] !== button) box.insertBefore(button, box.children[index] ?? null);
  }
}

/** @param {string} words Shown under the status line until the next view. */
export function showNote(words) {
  setWords(find("#note"), words);
}

/** @param {string} words An error to show in place of the note, or nothing to take it away. */
export function showAlert(words) {
  document.getElementById("alert")?.remove();
  if (words) find("#note").before(make("p", { id: "alert", role: "alert" }, words));
}
