// Loads the game and wires it to the page. If this fails, boot.js says why.

import init from "#page";
import { notify } from "../board/notice.js";
import { find, sleep } from "../browser/dom.js";
import { fetchFile } from "../browser/files.js";
import { offerArranging } from "../features/arranging/index.js";
import { showBoardSwitcher } from "../features/board-switcher/index.js";
import { showClocks } from "../features/clock/index.js";
import { showMovesBeside } from "../features/moves/index.js";
import { Game } from "../game/game.js";
import { offerLanguages } from "../game/language.js";
import { followSettings } from "../game/look.js";
import { followPlaces } from "../game/places.js";
import { loadMessages, text } from "../i18n/messages.js";
import { listenToButtons } from "../input/buttons.js";
import { ignoreStrayDoubleTaps } from "../input/double-tap.js";
import { listenToDropsAndPastes } from "../input/drops.js";
import { keepFocus } from "../input/focus.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { listenToPointer } from "../input/pointer.js";
import { listenToTyping } from "../input/typing.js";
import { recoverEntry } from "../storage/history.js";
import { troubles } from "../storage/items.js";
import { names } from "../storage/local.js";
import { followAddress } from "./address.js";
import { advanceAfterPauses } from "./auto-advance.js";
import { seatComputer } from "./computer.js";
import { followLiveGames } from "./live.js";
import { narrate } from "./narrator.js";
import { keepOffline } from "./offline.js";
import { watchSaving } from "./saving.js";
import { SCREENS } from "./screens.js";
import { listenForSound } from "./sound.js";

/** In milliseconds: the first screen has the connection to itself for this long. */
const HEAD_START = 1500;

async function start() {
  recoverEntry();
  await Promise.all([init({ module_or_path: fetchFile("page.wasm") }), loadMessages()]);
  // Without its styles the page has no board to paint.
  if (getComputedStyle(find("#board")).position === "static") throw new Error("the styles did not arrive");
  find("#boot").remove();
  find("#game").hidden = false;

  const isNewFile = ONE_FILE && names().length === 0;
  const game = new Game(SCREENS);
  // These follow every view, so they listen before the address brings the first game.
  followSettings(game);
  showClocks(game);
  showBoardSwitcher(game);
  showMovesBeside(game);
  offerArranging(game);
  followLiveGames(game);
  watchSaving(game);
  listenToButtons(game);
  followAddress(game);
  followPlaces(game);
  offerLanguages(game);
  game.reveal();
  if (troubles.has("newer")) notify(text("notice.newer"), { error: true });
  else if (troubles.has("damaged")) notify(text("notice.damaged"), { error: true });
  else if (isNewFile) notify(text("file.needsWeb"));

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

  game.screens.loaded.then((later) => {
    later.showLiveClock(game);
    later.keepAwake(game);
  });

  await sleep(HEAD_START);
  await game.screens.load();
  keepOffline();
}

start();
