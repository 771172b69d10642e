// The ways in which something leaves the page: the share sheet, the clipboard, a file.

import { Table } from "#page";
import { notify } from "../board/notice.js";
import { make } from "../browser/dom.js";
import { download, fileName } from "../browser/own-files.js";
import { language, say, text } from "../i18n/messages.js";
import { ask } from "./dialog.js";

/** @import { Game } from "../game/game.js" */

/** A file's own address would show the player's folders, and lead a friend nowhere. */
const ownAddress = () => (ONE_FILE ? SITE || "igisoro.html" : location.origin + location.pathname);

/** Every link that leaves the page is made here. @param {string} fragment @param {string} [page] */
export const addressOfLink = (fragment, page = ownAddress()) => `${page}#${Table.inLanguage(fragment, language)}`;

/** @param {Game} game @param {import("#page").Sharing} sharing */
export async function sendLink(game, sharing) {
  const fragment = game.table.link(sharing);
  if (typeof fragment !== "string") {
    // It is a refusal.
    game.run(() => fragment);
    return;
  }

  // The link is of the stored game, which another tab may just have changed.
  game.run();
  const { key } = game.bookmark;
  const hasLeft = await sendFragment(fragment, say(game.table.sentence(sharing)));
  if (!hasLeft || sharing !== "friend") return;

  const isStillCurrent = game.bookmark.key === key && game.table.link(sharing) === fragment;
  if (isStillCurrent) game.send({ game: "sent" });
}

/**
 * @param {string} fragment
 * @param {string} sentence
 * @returns {Promise<boolean>} Whether it is known to have reached another app or the clipboard.
 */
export async function sendFragment(fragment, sentence) {
  const url = addressOfLink(fragment);
  try {
    await navigator.share({ text: sentence, url });
    return true;
  } catch (error) {
    if (isCancelled(error)) return false;
    return copy(`${sentence}\n${url}`, "notice.linkCopied");
  }
}

/** Whether the player closed the share sheet. @param {unknown} error */
export const isCancelled = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Where the clipboard is closed to the page, the player is given the text to copy.
 * @param {string} content
 * @param {string} done A catalogue key.
 * @returns {Promise<boolean>} Whether it is known to be copied.
 */
export async function copy(content, done) {
  try {
    await navigator.clipboard.writeText(content);
    notify(text(done));
    return true;
  } catch {
    const box = make("textarea", { readonly: "", rows: "5", "aria-label": text("share.byHand") }, content);
    const closed = ask({ title: "share.byHand", body: [box] });
    box.select();
    await closed;
    return false;
  }
}

/**
 * @param {Game} game
 * @param {string} [key] The key of a saved game. By default the game on the board is saved.
 * @param {string[]} [comments] Each follows as many turns as its index.
 */
export function downloadRecord(game, key, comments = []) {
  const parts = game.table.summary(key)?.nameParts ?? [];
  download(`${fileName(parts)}.igisoro`, game.table.record(key, comments));
}
