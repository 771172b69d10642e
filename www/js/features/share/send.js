// Sends a game by link to the friend.

import { sendLink } from "../../ui/sharing.js";

/** @param {import("../../app/game.js").Game} game */
export const open = (game) => sendLink(game.ask((table) => table.link("friend")));
