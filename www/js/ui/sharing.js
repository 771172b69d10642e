// The ways in which text leaves the page: the share sheet, the clipboard, a file.

import { text } from "../i18n/messages.js";
import { ask } from "./dialog.js";
import { make } from "./dom.js";
import { notify } from "./notice.js";

/** @import { View } from "../app/view.js" */

/** In characters, for each name in a file's name. */
const LONGEST_NAME = 24;

/** @param {string} fragment */
export async function sendLink(fragment) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  try {
    await navigator.share({ url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(url, "notice.linkCopied");
  }
}

/**
 * Where the clipboard is closed to the page, the player is given the text to copy.
 * @param {string} content
 * @param {string} done A catalogue key.
 */
export async function copy(content, done) {
  try {
    await navigator.clipboard.writeText(content);
    notify(text(done));
  } catch {
    const box = make("textarea", { readonly: "", rows: "5", "aria-label": text("share.byHand") }, content);
    const closed = ask({ title: "share.byHand", body: [box] });
    box.select();
    await closed;
  }
}

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  // With a type that it knows, a phone would add its own ending to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {View} view @returns {string} Letters, digits and hyphens, whatever the players are called. */
export function recordName({ game, players }) {
  const names = ["s", "n"].map((letter) => players.find(({ side }) => side === letter)?.given ?? "");
  const parts = [game.date, ...names].map((part) => [...part].slice(0, LONGEST_NAME).join(""));
  return `${["igisoro", ...(parts.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.igisoro`;
}
