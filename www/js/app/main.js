// Loads the game and wires it to the page. If this fails, boot.js says why.

import init from "#page";
import { followSettings } from "../board/look.js";
import { narrate } from "../board/narrator.js";
import { listenForSound, toggleSound } from "../board/sound.js";
import { loadMessages, text } from "../i18n/messages.js";
import { ignoreStrayDoubleTaps } from "../input/double-tap.js";
import { keepFocus } from "../input/focus.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { listenToPointer } from "../input/pointer.js";
import { listenToTyping } from "../input/typing.js";
import { keys } from "../storage/saved-games.js";
import { Saver } from "../storage/saving.js";
import { remember, settings } from "../storage/settings.js";
import { readRaw, troubles } from "../storage/storage.js";
import { closest, find } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { followAddress } from "./address.js";
import { advanceAfterPauses } from "./auto-advance.js";
import { seatComputer } from "./computer.js";
import { fetchFile } from "./files.js";
import { Game } from "./game.js";
import { keepOffline } from "./offline.js";
import { isScreen, loadScreen, openScreen } from "./screens.js";

/** A button whose action names a screen opens it. Any other is a command. @param {Game} game */
function listenToButtons(game) {
  find("#game").addEventListener("click", (event) => {
    const { action, choice } = closest(event.target, 'button:not([aria-disabled="true"])')?.dataset ?? {};
    if (action === "sound") toggleSound();
    else if (isScreen(action)) openScreen(action, game);
    else if (action && game.dispatchEvent(new Event(`press ${action}`, { cancelable: true }))) game.act(action);
    if (choice) game.send((table) => table.answer(choice));
  });
  addEventListener("click", (event) => {
    const term = closest(event.target, "[data-term]")?.dataset.term;
    if (term) openScreen("term", game, term);
  });
}

/**
 * Brings in what only some games need.
 * @param {Game} game
 */
function equip(game) {
  const newcomer = keys().length === 0;
  game.addEventListener("command", () => {
    // A share sheet opens only straight after a tap, so its script must be here by then.
    if (game.view.game.id) loadScreen("send");
    if (game.view.boards.length && !document.getElementById("board-switcher")) openScreen("boardSwitcher", game);
  });
  game.addEventListener("change", () => {
    const idle = game.view.offers.some(({ action }) => action === "friend");
    find('[data-action="lessons"]').toggleAttribute("hidden", !(newcomer && idle && !readRaw("progress")));
  });
}

/** @param {Game} game */
function listenToDropsAndPastes(game) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    const [files, words] = [[...(data?.files ?? [])], data?.getData("text")];
    if (!files.length && (!words || closest(event.target, "input, textarea"))) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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
    if (!level || other || game.view.boards.length || JSON.stringify(progress) === known) return;
    known = JSON.stringify(progress);
    remember(progress);
  });
}

async function start() {
  await Promise.all([init({ module_or_path: fetchFile("page.wasm") }), loadMessages()]);
  // Without its styles the page has no board to paint.
  if (getComputedStyle(find("#board")).position === "static") throw new Error("the styles did not arrive");
  find("#boot").remove();
  find("#game").hidden = false;

  const game = new Game();
  followSettings(game);
  equip(game);
  keepProgress(game);
  listenToButtons(game);
  followAddress(game, new Saver(game));
  game.reveal();
  if (troubles.size) notify(text(troubles.has("newer") ? "notice.newer" : "notice.damaged"), { error: true });
  seatComputer(game);
  advanceAfterPauses(game);
  narrate(game);
  listenForSound(game);
  ignoreStrayDoubleTaps();
  listenToPointer(game);
  listenToKeyboard(game);
  listenToTyping(game);
  keepFocus(game);
  listenToDropsAndPastes(game);
  keepOffline();
}

start();
