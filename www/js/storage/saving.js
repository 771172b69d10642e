// Stores the game after every command, before any of it is animated.

import { Table } from "#page";
import { openScreen } from "../app/screens.js";
import { text as words } from "../i18n/messages.js";
import { notify } from "../ui/notice.js";
import { deleteGame, entries, entry, GAME, isTaken, newKey, storeGame } from "./saved-games.js";
import { remember, settings } from "./settings.js";
import { flush, onForeignWrite, parse, readRaw, troubles, write } from "./storage.js";

/** @import { Game } from "../app/game.js" */

/**
 * A game to come back to.
 * @typedef {object} Bookmark
 * @property {string} key
 * @property {string} text
 * @property {boolean} shelved Whether the saved games had it. If so, they may have it further on by now.
 */

/** A backup is suggested after this many finished games, and again after every so many more. */
const FIRST_REMINDER = 5;
const REMINDERS = 20;

export class Saver {
  /** What this tab last stored or found. @type {Bookmark} */
  bookmark = { key: "", text: "", shelved: false };
  #game;
  /** A text that is stored under another key, and so needs no second place. */
  #twin = "";
  #failing = false;
  #askedToPersist = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    game.addEventListener("command", () => this.#save());
    onForeignWrite(() => this.#followReply());
  }

  /**
   * @param {Partial<Bookmark>} bookmark
   * @returns {boolean} Whether its game is now on the board.
   */
  resume({ key, text, shelved }) {
    if (typeof key !== "string") return false;
    const stored = entry(key)?.text ?? "";
    /** @param {string} key @param {unknown} text */
    const restore = (key, text) => typeof text === "string" && this.#game.attempt((table) => table.restore(key, text));
    // The tab may have died between storing a first move and noting that it had.
    if ((shelved || Table.includes(stored, String(text))) && restore(key, stored)) return true;
    if (shelved && isTaken(key)) troubles.add(parse(readRaw(GAME + key) ?? "") === "newer" ? "newer" : "damaged");
    // Whatever else has the key keeps it.
    return (!shelved || isTaken(key)) && restore(isTaken(key) && entry(key)?.text !== text ? newKey() : key, text);
  }

  #save() {
    if (this.#game.view.practice) return;
    const { key, blank, id, over } = this.#game.view.game;
    const [text, last] = [this.#game.ask((table) => table.save()), this.bookmark];
    if (key === last.key && text === last.text) return;
    const stored = entry(key);
    if (key !== last.key) {
      const isCopy = !stored && !blank && entries().some((other) => other.text === text);
      this.#twin = stored ? "" : isCopy ? text : last.shelved ? last.text : "";
    } else if (isTaken(key) && stored?.text !== last.text && !Table.includes(text, stored?.text ?? "")) {
      this.#game.act("branch");
      notify(words("notice.otherTab"));
      return;
    }

    const isTwin = text === this.#twin && entries().some((other) => other.key !== key && other.text === text);
    const wanted = !isTwin && (!blank || Boolean(stored));
    if (!wanted && stored) deleteGame(key);
    if (wanted && stored?.text !== text) storeGame({ key, text, over, changed: Date.now(), id: id || undefined });
    this.bookmark = { key, text, shelved: wanted && flush() };
    write("current", this.bookmark);
    if (!wanted) return;
    this.#report(this.bookmark.shelved);
    if (over && key === last.key && !stored?.over) this.#countFinished();
  }

  /** @param {boolean} saved */
  #report(saved) {
    if (!saved && !this.#failing)
      notify(words("notice.cannotSave"), { error: true, lasting: true, action: this.#backUp });
    this.#failing = !saved;
    if (!saved || this.#askedToPersist) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  get #backUp() {
    return { label: words("savedGames.backUp"), run: () => openScreen("backup", this.#game) };
  }

  #countFinished() {
    const finished = (Number(settings().finished) || 0) + 1;
    remember({ finished });
    if (finished % REMINDERS === FIRST_REMINDER) notify(words("notice.backUp"), { action: this.#backUp });
  }

  /** A friend's reply usually opens in a new tab, and this one should not be left behind. */
  #followReply() {
    const { key, id } = this.#game.view.game;
    const stored = id && key === this.bookmark.key && this.bookmark.shelved ? entry(key) : undefined;
    if (!stored || stored.text === this.bookmark.text || !Table.includes(stored.text, this.bookmark.text)) return;
    this.bookmark = { key, text: stored.text, shelved: true };
    this.resume(this.bookmark);
  }
}
