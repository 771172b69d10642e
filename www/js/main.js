// Loads the game and wires it to the page. If this fails, boot.js says why.

import init from "../igisoro.js";
import { followAddress } from "./address.js";
import { seatComputer } from "./computer.js";
import { closest, find } from "./dom.js";
import { ignoreStrayDoubleTaps } from "./double-tap.js";
import { Game } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { openMenu } from "./menu.js";
import { loadMessages, text } from "./messages.js";
import { newGame } from "./new-game.js";
import { showAlert } from "./panel.js";
import { listenToPointer } from "./pointer.js";
import { lastLevel, lastStreak, reducedMotion, remember, speed } from "./settings.js";

let failedDownloads = 0;

async function openHelp() {
  try {
    // A browser remembers a failed import, so another try needs another address.
    /** @type {typeof import("./help.js")} */
    const help = await import(failedDownloads ? `./help.js?try=${failedDownloads}` : "./help.js");
    // On a slow connection the player may have tapped again meanwhile.
    if (!document.querySelector("dialog")) help.openHelp();
  } catch {
    failedDownloads++;
    showAlert(text("refusal.download"));
  }
}

/** @param {Game} game */
function listenToButtons(game) {
  /** @type {Record<string, () => unknown>} */
  const dialogs = { new: () => newGame(game), menu: () => openMenu(game), help: openHelp };
  find("#game").addEventListener("click", (event) => {
    const { action, choice } = closest(event.target, 'button:not([aria-disabled="true"])')?.dataset ?? {};
    if (action && action in dialogs) dialogs[action]();
    else if (action) game.send((table) => table.act(action));
    if (choice) game.send((table) => table.answer(choice));
  });
}

/**
 * Begins against the level last played, and remembers that and the player's run of wins or losses.
 * @param {Game} game
 */
function keepProgress(game) {
  game.send((table) => {
    table.restoreStreak(lastStreak().level, lastStreak().run);
    return table.start(game.view.rules, "s", 0, lastLevel());
  });
  game.addEventListener("change", () => {
    const { levels, streak } = game.view;
    const [level, other] = levels.filter(Boolean);
    if (level && !other) remember({ level, streak });
  });
}

async function start() {
  await Promise.all([init(), loadMessages()]);
  // Without its styles the page has no board to paint.
  if (getComputedStyle(find("#board")).position === "static") throw new Error("the styles did not arrive");
  find("#boot").remove();
  find("#game").hidden = false;

  const game = new Game();
  const applySpeed = () => game.send((table) => table.setSpeed(speed()));
  applySpeed();
  reducedMotion.addEventListener("change", applySpeed);
  keepProgress(game);
  followAddress(game);
  seatComputer(game);
  ignoreStrayDoubleTaps();
  listenToPointer(game);
  listenToKeyboard(game);
  listenToButtons(game);
}

start();
