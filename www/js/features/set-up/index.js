// Setting up a position from a real board. Each count goes to the lit pit, and the light moves on.

import { tell } from "../../board/narrator.js";
import { text } from "../../i18n/messages.js";
import { settings } from "../../storage/settings.js";
import { button } from "../../ui/dialog.js";
import { closest, make, setText } from "../../ui/dom.js";
import { positionPresses, shownPosition } from "../../ui/position.js";
import { openPractice } from "../../ui/practice-sheet.js";

/** @import { Game } from "../../app/game.js" */

/** What was last set up and from which position, in case the sheet was closed by mistake. */
const kept = { from: "", bookmark: "" };

/**
 * @param {Game} game
 * @param {string} [bookmark] How far it had come.
 */
function open(game, bookmark) {
  const from = shownPosition(game);
  const start = bookmark ?? (kept.from === from ? kept.bookmark : "");
  const fill = (/** @type {string} */ counts) => game.send((table) => table.fill(counts));
  const digits = [..."0123456789"].map((digit) => {
    const key = make("button", { type: "button" }, digit);
    key.addEventListener("click", () => fill(digit));
    return key;
  });
  const sign = (/** @type {string} */ action, /** @type {string} */ mark) =>
    make("button", { type: "button", "data-action": action, "aria-label": text(`editor.${action}`) }, mark);
  const asking = make("p", { id: "asking" });
  const field = make("input", {
    type: "text",
    maxlength: "300",
    autocomplete: "off",
    enterkeyhint: "enter",
    placeholder: text("editor.type"),
    "aria-label": text("editor.type"),
  });
  const form = make("form", { class: "buttons" }, sign("fewer", "−"), sign("more", "+"), field);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (fill(field.value)) field.value = "";
  });

  const signal = openPractice(game, {
    name: "editor",
    begin: (table) => table.practise("editor", start),
    title: text("editor.title"),
    content: [
      asking,
      make("div", { class: "keypad", role: "group", "aria-labelledby": "asking" }, ...digits),
      form,
      make(
        "div",
        { class: "buttons" },
        ...["clear", "reset", "swap"].map((action) => button(action, `editor.${action}`)),
      ),
    ],
    presses: positionPresses(game),
    show(practice) {
      const words = text("editor.asking", Object.fromEntries(practice.facts));
      if (words !== asking.textContent) tell(words);
      setText(asking, words);
      Object.assign(kept, { from, bookmark: practice.bookmark });
      return practice.bookmark;
    },
  });

  /** The digits fill pits here, instead of reading out rows. @param {KeyboardEvent} event */
  function takeDigit(event) {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || closest(event.target, "input, dialog")) return;
    if (settings().noShortcuts) return;
    event.stopPropagation();
    fill(event.key);
  }
  if (signal) addEventListener("keydown", takeDigit, { capture: true, signal });
}

export { open as editor };
