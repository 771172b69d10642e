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
import { notify } from "./notice.js";
import { keepOffline } from "./offline.js";
import { listenToPointer } from "./pointer.js";
import { Saver } from "./saving.js";
import { loadScreen, openScreen } from "./screens.js";
import { reducedMotion, remember, settings, speed } from "./settings.js";
import { troubles } from "./storage.js";

/** The buttons that open a screen of their name. */
const SCREENS = ["help", "moves", "send"];

/** @param {Game} game */
function listenToButtons(game) {
  find("#game").addEventListener("click", (event) => {
    const { action, choice } = closest(event.target, 'button:not([aria-disabled="true"])')?.dataset ?? {};
    if (action === "new") newGame(game);
    else if (action === "menu") openMenu(game);
    else if (action && SCREENS.includes(action)) openScreen(action, game);
    else if (action) game.send((table) => table.act(action));
    if (choice) game.send((table) => table.answer(choice));
  });
  // A share sheet opens only straight after a tap, so its script must be here by then.
  game.addEventListener("command", () => game.view.game.id && loadScreen("send"));
}

/** @param {Game} game */
function listenToDropsAndPastes(game) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    const [files, words] = [[...(data?.files ?? [])], data?.getData("text")];
    if (!files.length && (!words || closest(event.target, "input, textarea"))) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    openScreen("import", game, files.length ? files : [new Blob([words ?? ""])]);
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/**
 * Remembers the level last played, and the player's run of wins or losses.
 * @param {Game} game
 */
function keepProgress(game) {
  const { streak } = settings();
  game.ask((table) => table.restoreStreak(Number(streak?.level), Number(streak?.run)));
  let known = "";
  game.addEventListener("command", () => {
    const [level, other] = game.view.players.map(({ kind }) => Number(kind)).filter(Boolean);
    const progress = { level, streak: game.view.streak };
    if (!level || other || JSON.stringify(progress) === known) return;
    known = JSON.stringify(progress);
    remember(progress);
  });
}

async function start() {
  await Promise.all([init(), loadMessages()]);
  // Without its styles the page has no board to paint.
  if (getComputedStyle(find("#board")).position === "static") throw new Error("the styles did not arrive");
  find("#boot").remove();
  find("#game").hidden = false;

  const game = new Game();
  game.ask((table) => table.setSpeed(speed()));
  reducedMotion.addEventListener("change", () => game.send((table) => table.setSpeed(speed())));
  keepProgress(game);
  listenToButtons(game);
  followAddress(game, new Saver(game));
  game.reveal();
  if (troubles.size) notify(text(troubles.has("newer") ? "notice.newer" : "notice.damaged"), { error: true });
  seatComputer(game);
  ignoreStrayDoubleTaps();
  listenToPointer(game);
  listenToKeyboard(game);
  listenToDropsAndPastes(game);
  keepOffline();
}

start();
