// The keyboard and the focus. The board is one tab stop, and the arrow keys move inside it.
// Anywhere else, left and right step through the game.

import { closest, find, findAll } from "./dom.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Game} game */
export function listenToKeyboard(game) {
  const board = find("#pits");
  const pits = findAll("[data-pit]");
  let tabStop = pits[0];

  /** @param {HTMLElement} pit */
  function moveTabStop(pit) {
    tabStop.tabIndex = -1;
    tabStop = pit;
    tabStop.tabIndex = 0;
  }

  /** The button that had the focus last. A browser drops the focus as soon as that button is hidden. */
  let last = document.activeElement;
  document.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  let following = false;

  function returnFocus() {
    // "Play again" never takes the focus: one more Enter, meant to hurry, would clear the final position.
    const [answer] = findAll("[data-choice]:not([hidden])");
    following = true;
    (answer ?? tabStop).focus({ preventScroll: true });
    following = false;
  }

  /** Keeps the focus on whatever awaits the player, unless they have taken it elsewhere. */
  function follow() {
    if (board.contains(document.activeElement) || closest(last, "#answers [hidden]")) returnFocus();
    else {
      const playable = pits.filter((pit) => pit.getAttribute("aria-disabled") === "false");
      moveTabStop(playable.includes(tabStop) ? tabStop : (playable[0] ?? tabStop));
    }
  }
  follow();
  game.addEventListener("change", follow);
  document.addEventListener("focuslost", returnFocus);

  board.addEventListener("focusin", (event) => {
    const pit = closest(event.target, "[data-pit]");
    if (!pit) return;
    moveTabStop(pit);
    // A finger or the mouse focuses a pit too, and an answer hands the focus back, but neither asks to look.
    if (!pit.matches(":active") && !following) game.point(pit.dataset.pit);
  });
  board.addEventListener("focusout", (event) => {
    if (!closest(event.relatedTarget, "[data-pit]")) game.point(undefined);
  });

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || closest(event.target, "dialog")) return;
    const { state } = game.view;
    const presses = event.key === "Enter" || event.key === " ";
    if (event.key === "Escape") {
      if (state === "choice" || game.view.personSowing) game.send((table) => table.act("undo"));
    } else if (
      presses &&
      !closest(event.target, "#tools, #side button, #notices, #answers [data-action]") &&
      (event.repeat || state === "busy")
    ) {
      // A key that hurries, or is held down, must not go on to answer the choice that follows.
      event.preventDefault();
      if (state === "busy" && !event.repeat) game.send((table) => table.hurry());
    } else if (event.key in ARROWS) {
      const from = closest(event.target, "[data-pit], [data-choice]");
      const [step] = ARROWS[event.key];
      if (from) neighbour(from, from.dataset.pit ? pits : findAll("[data-choice]:not([hidden])"), event.key)?.focus();
      else if (step && game.view.game.turns) game.send((table) => table.look(Math.max(game.view.turn + step, 0)));
      else tabStop.focus();
      event.preventDefault();
    }
  });
}

/**
 * The nearest button straight ahead on the screen, whichever way the board is turned.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} buttons
 * @param {string} key
 * @returns {HTMLElement | undefined}
 */
function neighbour(from, buttons, key) {
  const [x, y] = ARROWS[key];
  const origin = from.getBoundingClientRect();
  const offsets = buttons.map((button) => {
    const { left, top } = button.getBoundingClientRect();
    const [right, down] = [left - origin.left, top - origin.top];
    return { button, ahead: right * x + down * y, aside: Math.abs(right * y + down * x) };
  });
  return offsets.filter(({ ahead, aside }) => ahead > 1 && aside < 1).sort((a, b) => a.ahead - b.ahead)[0]?.button;
}
