// One file with all that this device has stored, and the way back from it.

import { Table } from "#page";
import { applySettings } from "../../board/look.js";
import { text } from "../../i18n/messages.js";
import { mergeProgress } from "../../storage/progress.js";
import { entries, entry, GAME, isTaken, newKey, storeGame } from "../../storage/saved-games.js";
import { remember } from "../../storage/settings.js";
import { flush, names, parse, read, readRaw, VERSION, write, writeRaw } from "../../storage/storage.js";
import { notify } from "../../ui/notice.js";
import { download } from "../../ui/sharing.js";

/** @import { Game } from "../../app/game.js" */

const FORMAT = "igisoro backup";

/** Items go in as they are stored, so those that cannot be read are kept too. */
export function open() {
  remember({ backedUp: Date.now(), finished: 0 });
  const items = Object.fromEntries(names().flatMap((name) => (name === "current" ? [] : [[name, readRaw(name)]])));
  const day = new Date().toISOString().slice(0, 10);
  download(`igisoro-backup-${day}.json`, JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1));
}

/** @param {string} content */
export const isBackup = (content) => content.trimStart().startsWith("{") && content.includes(`"${FORMAT}"`);

/**
 * Adds what the backup has to what is stored. No game is rolled back or replaced by another.
 * @param {Game} game
 * @param {string} content
 */
export function restore(game, content) {
  const backup = parse(content);
  if (typeof backup !== "object" || typeof backup.items !== "object" || !backup.items) {
    return notify(text(backup === "newer" ? "import.newerBackup" : "import.damagedBackup"), { error: true });
  }
  const texts = new Set(entries().map((entry) => entry.text));
  let count = 0;
  for (const [name, raw] of Object.entries(backup.items)) {
    if (typeof raw !== "string" || raw === readRaw(name) || name === "current") continue;
    const [saved, value] = [name.startsWith(GAME) && entry(name.slice(GAME.length), raw), parse(raw)];
    if (saved) count += Number(restoreGame(saved, texts));
    else if (name === "settings" && typeof value === "object") write(name, { ...read(name), ...value });
    else if (name === "progress" && typeof value === "object") mergeProgress(value);
    else writeRaw(readRaw(name) === undefined ? name : `aside.restored.${name}`, raw);
  }
  const streak = read("settings").streak;
  game.ask((table) => table.restoreStreak(Number(streak?.level), Number(streak?.run)));
  applySettings(game);
  const saved = flush();
  notify(text(saved ? "import.restored" : "import.restoredForNow", { count }), { error: !saved });
}

/**
 * @param {import("../../storage/saved-games.js").Entry} saved
 * @param {Set<string>} texts Those that are stored.
 * @returns {boolean} Whether it brought anything new.
 */
function restoreGame(saved, texts) {
  const here = entry(saved.key)?.text ?? "";
  if (isTaken(saved.key) && (texts.has(saved.text) || Table.includes(here, saved.text))) return false;
  storeGame({ ...saved, key: !isTaken(saved.key) || Table.includes(saved.text, here) ? saved.key : newKey() });
  return true;
}
