// Sends a game by link to the friend.

import { sendLink } from "./hand-over.js";

/** @param {import("../game.js").Game} game */
export const open = (game) => sendLink(game.ask((table) => table.link("friend")));
