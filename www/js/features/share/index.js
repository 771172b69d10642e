// Shares the game on the board as a link, a picture, a record, or a frame for another site.

import { make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { ask, button, rows } from "../../ui/dialog.js";
import { addressOfLink, copy, downloadRecord, sendLink } from "../../ui/sharing.js";
import { picture } from "./picture.js";

/** @import { Game } from "../../game/game.js" */

/** @param {Game} game */
export const send = (game) => sendLink(game, "friend");

/** @param {Game} game */
export const sharePosition = (game) => sendLink(game, "position");

/** @param {Game} game */
export async function share(game) {
  const { shareWithFriend, sharePosition, live } = game.table.menu();
  const choices = rows(
    shareWithFriend && button("friend", "share.friend"),
    live && button("watchLink", "share.watch"),
    button("game", "share.game"),
    sharePosition && button("position", "share.position"),
    button("picture", "share.picture"),
    button("download", "share.record"),
    button("copy", "share.copy"),
    !ONE_FILE && button("embed", "share.embed"),
  );
  const action = await ask({ title: "share.title", body: [choices], kind: "menu" });
  if (action === "watchLink") await game.screens.open(action);
  if (action === "picture") await showPicture(game);
  if (action === "friend" || action === "game" || action === "position") await sendLink(game, action);
  if (action === "download") downloadRecord(game);
  if (action === "copy") await copy(game.table.record(undefined, []), "notice.recordCopied");
  if (action === "embed") await copy(embedCode(game), "notice.embedCopied");
}

/** @param {Game} game */
function embedCode(game) {
  const src = addressOfLink(String(game.table.link("game")), new URL("embed.html", location.href).href);
  const size = { width: "100%", height: "440", frameborder: "0" };
  return make("iframe", { src, title: text("title"), ...size, loading: "lazy" }).outerHTML;
}

/** @param {Game} game */
async function showPicture(game) {
  const { canvas, send } = picture(game);
  const canShare = navigator.canShare?.({ files: [new File([], "igisoro.jpg", { type: "image/jpeg" })] });
  const confirm = button("confirm", canShare ? "share.title" : "share.download", { class: "primary" });
  const buttons = [button("cancel", "action.cancel"), confirm];
  const action = await ask({ title: "share.picture", body: [canvas], buttons, kind: "picture" });
  if (action === "confirm") await send();
}
