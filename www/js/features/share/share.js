// Shares the game on the board: as a link to look at, or as a record.

import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { copy, download, recordName, sendLink } from "../../ui/sharing.js";

/** @import { Game } from "../../app/game.js" */

/** @param {Game} game */
export async function open(game) {
  /** @param {string} key @param {...Node} buttons */
  const part = (key, ...buttons) =>
    make("div", { class: "group" }, make("p", {}, text(key)), make("div", { class: "options short" }, ...buttons));
  const action = await ask({
    title: "share.title",
    body: [
      ...(game.view.game.id ? [part("share.friend", button("friend", "action.invite"))] : []),
      part(
        "share.links",
        button("game", "share.game"),
        ...(game.view.sight ? [] : [button("position", "share.position")]),
      ),
      part("share.records", button("download", "share.download"), button("copy", "share.copy")),
    ],
  });
  const record = () => game.ask((table) => table.record());
  if (action === "friend" || action === "game" || action === "position") {
    await sendLink(game.ask((table) => table.link(action)));
  }
  if (action === "download") download(recordName(game.view), record());
  if (action === "copy") await copy(record(), "notice.recordCopied");
}
