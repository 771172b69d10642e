// Brings in records, backups and links: by file, by drop or by paste.

import { Importer } from "#page";
import { clearNotice, notify } from "../../board/notice.js";
import { make } from "../../browser/dom.js";
import { decode } from "../../browser/own-files.js";
import { say, text } from "../../i18n/messages.js";
import { ask, button, control } from "../../ui/dialog.js";
import { backupIn, restore } from "./backup.js";
import { inSlices, withProgress } from "./long-work.js";
import { readText } from "./reading.js";

/** @import { Game } from "../../game/game.js" */

/** How many problems are spelled out. */
const LISTED = 20;
const MEGABYTE = 2 ** 20;

/**
 * @param {Game} game
 * @param {Blob[]} [given] What was dropped or pasted. With nothing, the player is asked.
 */
export async function importGames(game, given) {
  const files = given ?? (await choose());
  const job = new Import(game);
  for (const file of files) await job.read(file);
  await job.finish();
}

/** @returns {Promise<Blob[]>} */
async function choose() {
  const box = make("textarea", { rows: "5", spellcheck: "false", autocapitalize: "off" });
  const picker = make("input", { type: "file", multiple: "", hidden: "" });
  const pick = control("import.choose", () => picker.click());
  const confirm = button("confirm", "import.confirm", { class: "primary" });
  picker.addEventListener("change", () => confirm.click());
  const action = await ask({
    title: "import.title",
    body: [
      make("p", {}, text("import.text")),
      pick,
      picker,
      make("label", { class: "field" }, text("import.paste"), box),
    ],
    buttons: [button("cancel", "action.cancel"), confirm],
  });
  if (action !== "confirm") return [];
  return picker.files?.length ? [...picker.files] : [new Blob([box.value])];
}

/** Names the file in what is said of it. Pasted text has no name. @param {Blob} file @param {string} cause */
const about = (file, cause) => (file instanceof File ? text("import.inFile", { file: file.name, cause }) : cause);

/**
 * A sentence with a list under it, or nothing if the list is empty.
 * @param {string} lead
 * @param {string[]} lines
 * @param {Record<string, string>} [attributes]
 */
function listed(lead, lines, attributes) {
  if (!lines.length) return [];
  const items = lines.slice(0, LISTED).map((line) => make("li", {}, line));
  const list = make("ul", { role: "list" }, ...items);
  return [make("div", { class: "group", ...attributes }, make("p", {}, lead), list)];
}

/** @param {import("#page").Message[]} seats The words for the player who got a link, and for the one who sent it. */
function askForSeat(seats) {
  const [receiver, sender] = seats.map(say);
  /** @param {string} action @param {string} label */
  const choice = (action, label) => make("button", { type: "button", "data-action": action }, label);
  return ask({
    title: "import.whichPlayer",
    body: [make("div", { class: "options" }, choice("confirm", receiver), choice("sender", sender))],
    buttons: [button("cancel", "action.cancel")],
  });
}

/** One import of some files, and all that there is to say about it. */
class Import {
  #game;
  /** Made when it is first needed, so that it knows the games of a backup that came before. @type {Importer | undefined} */
  #made;
  /** @type {string[]} */
  #news = [];
  /** @type {string[]} */
  #problems = [];
  #problemCount = 0;
  /** Lines that were no part of any game. @type {string[]} */
  #passedOver = [];
  /** The last link that was found. @type {string | undefined} */
  #link;
  /** Whether that link came among other text, where it may be either player's. */
  #isFromChat = false;
  #otherLinks = 0;
  /** @type {string | undefined} */
  #puzzle;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get #importer() {
    this.#made ??= new Importer(this.#game.table);
    return this.#made;
  }

  /** @param {Blob} file */
  async read(file) {
    const limit = Importer.limit();
    if (file.size > limit) return this.#refuse(file, text("refusal.fileSize", { limit: Math.floor(limit / MEGABYTE) }));
    const content = await decode(file).catch(() => undefined);
    if (content === undefined) return this.#refuse(file, text("import.unreadable"));

    const backup = backupIn(content);
    if (backup) {
      const { words, error } = await restore(this.#game, backup);
      if (error) this.#refuse(file, words);
      else this.#news.push(words);
      return;
    }

    /** @type {string[]} */
    const records = [];
    const work = readText(content, file instanceof File ? file.name : undefined, records).catch(() => undefined);
    const reading = await withProgress(work, () => text("import.reading", { count: records.length }));
    if (!reading) return this.#refuse(file, text("import.unreadable"));

    const { refusals, refused, passedOver, link, otherLinks, puzzle } = reading;
    for (const refusal of refusals) this.#refuse(file, say(refusal));
    this.#problemCount += refused - refusals.length;
    this.#puzzle = puzzle ?? this.#puzzle;
    if (link) {
      this.#otherLinks += otherLinks + (this.#link ? 1 : 0);
      this.#link = link;
      this.#isFromChat = /\s/.test(content.trim());
    }
    if (records.length) {
      this.#passedOver.push(...passedOver.map((line) => about(file, say(line))));
      await this.#store(file, records);
    }
  }

  /** @param {Blob} file @param {string[]} records */
  async #store(file, records) {
    const { table } = this.#game;
    let count = 0;
    const storeNext = () => {
      if (this.#importer.prepare(table)) return true;
      const refusal = this.#importer.add(table, records[count++]);
      if (refusal) this.#refuse(file, say(refusal));
      return !refusal && count < records.length;
    };
    await withProgress(inSlices(storeNext), () => text("import.storing", { count }));
  }

  /** @param {Blob} file @param {string} cause */
  #refuse(file, cause) {
    this.#problemCount++;
    if (this.#problems.length < LISTED) this.#problems.push(about(file, cause));
  }

  async finish() {
    const game = this.#game;
    const { added, updated, known, only } = this.#importer.done();
    this.#importer.free();
    clearNotice();
    game.run((table) => {
      if (only) table.resume(only);
    });
    if (this.#link) await this.#openLink(this.#link);
    else if (this.#puzzle) game.screens.open("puzzle", this.#puzzle);
    if (game.view.mode.kind === "analysis") game.screens.open("analysis");

    const news = [];
    if (added.length) news.push(text("import.done", { count: added.length }));
    if (updated) news.push(text("import.updated", { count: updated }));
    if (known) news.push(text("import.known", { count: known }));
    if (this.#otherLinks) news.push(text("import.otherLinks", { count: this.#otherLinks }));
    news.push(...this.#news);
    await this.#tell(news, added, only);
  }

  /** @param {string} link */
  async #openLink(link) {
    const game = this.#game;
    const seats = this.#isFromChat ? Importer.seats(game.table, link) : undefined;
    const answer = seats && (await askForSeat(seats));
    if (answer === "cancel") {
      this.#otherLinks = 0;
      return;
    }

    const isOpen = game.openLink(link);
    if (isOpen && answer === "sender") game.send({ game: "changeSeats" });
  }

  /**
   * A notice will do unless there are problems to list.
   * @param {string[]} news
   * @param {string[]} added The keys of the new games.
   * @param {import("#page").Bookmark} [only] The game, if the files held just one.
   */
  async #tell(news, added, only) {
    if (this.#problemCount === 1 && !news.length && !this.#link) {
      notify(this.#problems[0], { error: true });
    } else if (this.#problemCount) {
      await this.#report(news, added);
    } else if (this.#passedOver.length) {
      const details = { label: text("import.details"), run: () => this.#report(news, added) };
      notify([...news, text("import.notAllRead")].join(" "), { action: details });
    } else if (news.length) {
      const myGames = { label: text("savedGames.title"), run: () => this.#game.screens.open("savedGames") };
      // A single game is on the board already.
      notify(news.join(" "), { action: only ? undefined : myGames });
    }
  }

  /** @param {string[]} news @param {string[]} added The keys of the new games. */
  async #report(news, added) {
    const buttons = [button("cancel", "action.close")];
    if (added.length > 1) buttons.unshift(button("forget", "import.undo"));
    const answer = await ask({
      title: "import.title",
      body: [
        make("p", {}, news.join(" ") || text("import.done", { count: 0 })),
        ...listed(text("import.refused", { count: this.#problemCount }), this.#problems, { role: "alert" }),
        ...listed(text("import.notAllRead"), this.#passedOver),
      ],
      buttons,
    });
    if (answer !== "forget") return;

    this.#game.run((table) => {
      for (const key of added) table.delete(key);
    });
    notify(text("import.undone"));
  }
}
