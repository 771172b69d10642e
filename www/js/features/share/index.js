// Shares the game on the board: as a link to play or to look at, or as a record.

import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { copy, downloadRecord, sendLink } from "../../ui/sharing.js";

/** @import { Game } from "../../app/game.js" */

/** @param {Game} game */
export const send = (game) => sendLink(game, "friend");

/** @param {Game} game */
export const sharePosition = (game) => sendLink(game, "position");

/** @param {Game} game */
export async function share(game) {
  const { shareWithFriend, sharePosition } = game.table.menu();
  /** @param {string} key @param {...Node} buttons */
  const part = (key, ...buttons) =>
    make("div", { class: "group" }, make("p", {}, text(key)), make("div", { class: "options short" }, ...buttons));
  const action = await ask({
    title: "share.title",
    body: [
      ...(shareWithFriend ? [part("share.friend", button("friend", "action.invite"))] : []),
      part(
        "share.links",
        button("game", "share.game"),
        ...(sharePosition ? [button("position", "share.position")] : []),
      ),
      part("share.records", button("download", "share.download"), button("copy", "share.copy")),
    ],
  });
  if (action === "friend" || action === "game" || action === "position") await sendLink(game, action);
  if (action === "download") downloadRecord(game);
  if (action === "copy") await copy(game.table.record(undefined, []), "notice.recordCopied");
}
