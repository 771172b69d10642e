// One file with all that this device has stored, and the way back from it.

import { Restorer } from "#page";
import { make } from "../../browser/dom.js";
import { download } from "../../browser/own-files.js";
import { followStoredLanguage } from "../../game/language.js";
import { applySettings } from "../../game/look.js";
import { text } from "../../i18n/messages.js";
import { fixedItems, parse, VERSION } from "../../storage/items.js";
import { names, readRaw } from "../../storage/local.js";
import { ask, button } from "../../ui/dialog.js";
import { copy } from "../../ui/sharing.js";
import { inSlices, withProgress } from "./long-work.js";

/** @import { Game } from "../../game/game.js" */

const FORMAT = "igisoro backup";

/** The browser inside a messaging app cannot save a file, so there is text too. @param {Game} game */
export async function backup(game) {
  const action = await ask({
    title: "savedGames.backUp",
    body: [
      make("p", {}, text("backup.text")),
      make(
        "div",
        { class: "options short" },
        button("download", "share.download", { class: "primary" }),
        button("copy", "backup.copy"),
      ),
      make("small", {}, text("backup.install")),
    ],
  });
  if (action === "cancel") return;

  // Items go in as they are stored, so those that cannot be read are kept too.
  const kept = names().filter((name) => name !== "current");
  const items = Object.fromEntries(kept.map((name) => [name, readRaw(name)]));
  const content = JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1);
  if (action === "download") {
    const today = new Date().toISOString().slice(0, 10);
    download(`igisoro-backup-${today}.json`, content);
    game.table.backedUp();
  } else if (await copy(content, "backup.copied")) {
    game.table.backedUp();
  }
}

/**
 * @param {string} content
 * @returns {string | undefined} The backup that it holds, without any title, chat's stamp or signature round it.
 */
export function backupIn(content) {
  const format = content.search(`"format"\\s*:\\s*"${FORMAT}"`);
  if (format < 0) return undefined;

  // Another program may have put the items before the format.
  const before = content.slice(0, format).trimEnd();
  const start = before.endsWith("{") ? before.length - 1 : Math.max(before.indexOf("{"), 0);
  let depth = 0;
  let isInString = false;
  for (let at = start; at < content.length; at++) {
    const letter = content[at];
    if (letter === "\\") at++;
    else if (letter === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (letter === "{") depth++;
    else if (letter === "}" && --depth === 0) return content.slice(start, at + 1);
  }
  // It is cut short, and will be refused as damaged.
  return content;
}

/**
 * @param {Game} game
 * @param {string} content
 * @returns {Promise<{ words: string, error: boolean }>} What came of it.
 */
export async function restore(game, content) {
  const file = parse(content);
  if (typeof file !== "object" || typeof file.items !== "object" || !file.items) {
    return { words: text(file === "newer" ? "import.newerBackup" : "import.damagedBackup"), error: true };
  }

  const restorer = new Restorer(game.table, fixedItems(file.items));
  const work = inSlices(() => restorer.next(game.table));
  await withProgress(work, () => text("import.storing", { count: restorer.done().games }));
  const { games, saved } = restorer.done();
  restorer.free();

  applySettings(game);
  await followStoredLanguage(game);
  return { words: text(saved ? "import.restored" : "import.restoredForNow", { count: games }), error: !saved };
}
