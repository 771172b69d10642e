// What can be done with a position that has been set up or reached in analysis.

import { openScreen } from "../app/screens.js";
import { sendLink } from "./sharing.js";

/** @import { Game } from "../app/game.js" */

/** @param {Game} game @returns {string} */
export const shownPosition = (game) => game.ask((table) => table.position());

/** @param {Game} game */
export const positionPresses = (game) => ({
  playHere: () => openScreen("new", game, shownPosition(game)),
  sharePosition: () => sendLink(game.ask((table) => table.link("position"))),
});
