// The list of screens. Each is a function of the game and a detail.
// A button whose `data-action` is the name of a screen opens it.

import { addressOf } from "../browser/files.js";
import { arrange } from "../features/arranging/index.js";
import { changeSeats, concede, menu } from "../features/menu/index.js";
import { moves } from "../features/moves/index.js";
import { send, share, sharePosition } from "../features/share/index.js";
import { addMessages } from "../i18n/messages.js";

/** What a game in play needs is in the first download. */
const AT_HAND = { arrange, changeSeats, concede, menu, moves, send, share, sharePosition };

/** @satisfies {readonly (keyof typeof import("./later.js"))[]} */
const LATER = /** @type {const} */ ([
  "about",
  "allTurns",
  "analysis",
  "backup",
  "byLink",
  "callOff",
  "checkConnection",
  "claim",
  "drill",
  "explorer",
  "friend",
  "help",
  "homeHelp",
  "homeRules",
  "host",
  "import",
  "invite",
  "join",
  "keys",
  "learn",
  "lessons",
  "moveSeat",
  "new",
  "offeredRules",
  "oneFile",
  "otherRules",
  "playDifferently",
  "playFromHere",
  "puzzle",
  "puzzles",
  "remind",
  "review",
  "savedGames",
  "say",
  "setUp",
  "setUpRules",
  "settings",
  "term",
  "watchLink",
]);

/** @typedef {keyof typeof AT_HAND | (typeof LATER)[number]} ScreenName */

/** @type {import("../game/screens.js").ScreenList} */
export const SCREENS = {
  atHand: AT_HAND,
  later: LATER,
  async importLater(failures) {
    // A browser remembers a failed import, so another try needs another address.
    const script = failures ? import(addressOf(`later.js?try=${failures}`)) : import("./later.js");
    const [later] = await Promise.all([script, addMessages(".later")]);
    return later;
  },
};
