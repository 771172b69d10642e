// Brings in records, a backup or a link: by file, by drop or by paste.

import { Import, Table } from "#page";
import { openLink } from "../../app/links.js";
import { openScreen } from "../../app/screens.js";
import { say, text } from "../../i18n/messages.js";
import { deleteGame, entries, newKey, storeGame } from "../../storage/saved-games.js";
import { ask, button, control } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { notify } from "../../ui/notice.js";
import { isBackup, restore } from "./backup.js";

/** @import { Game } from "../../app/game.js" */

/** In milliseconds: how long reading may keep the page from everything else. */
const SLICE = 25;
/** How many refusals are spelled out. */
const LISTED = 20;

/**
 * @param {Game} game
 * @param {Blob[]} [given] What was dropped or pasted. With nothing, the player is asked.
 */
export async function open(game, given) {
  const report = new Report();
  for (const file of given ?? (await choose())) {
    try {
      // One byte over the limit is enough to refuse it.
      const bytes = new Uint8Array(await file.slice(0, Import.limit() + 1).arrayBuffer());
      const content = bytes.length > Import.limit() ? "" : new TextDecoder().decode(bytes);
      const fragment = linkIn(content);
      if (isBackup(content)) restore(game, content);
      else if (fragment) openLink(game, fragment);
      else await report.read(bytes, file instanceof File ? file.name : "");
    } catch {
      report.refuse(text("import.unreadable"), file instanceof File ? file.name : "");
    }
  }
  await report.tell(game);
}

/** @param {string} content @returns {string | undefined} The fragment, if this is a message with a link to a game. */
function linkIn(content) {
  const fragment = /^\s*[[{]/.test(content) ? undefined : /#[\w%]+(=|%3D)\S*/i.exec(content)?.[0];
  return fragment && (Table.inspect(fragment) || /(rules|position|moves)=/.test(fragment)) ? fragment : undefined;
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

/** The games that records gave, and those that they did not. */
class Report {
  /** @type {{ key: string, text: string }[]} */
  #games = [];
  /** The keys of those that were not stored already. @type {string[]} */
  #added = [];
  /** @type {string[]} */
  #refusals = [];
  #refused = 0;
  #full = false;

  /** @param {string} why @param {string} file */
  refuse(why, file) {
    if (this.#refused++ < LISTED) this.#refusals.push(file ? text("import.inFile", { file, cause: why }) : why);
  }

  /** @param {Uint8Array} bytes @param {string} file */
  async read(bytes, file) {
    const known = new Map(entries().map(({ key, text }) => [text, key]));
    const [reader, now] = [new Import(bytes), Date.now()];
    let began = performance.now();
    for (let next = reader.read(); next !== undefined; next = reader.read()) {
      if (typeof next !== "string") this.refuse(say(next), file);
      else if (this.#full) {
        this.refuse(text("import.full"), file);
        break;
      } else {
        const key = known.get(next) ?? newKey();
        if (!known.has(next)) {
          // Each is a little older than the one before, so that the list has them in the file's order.
          this.#full = !storeGame({ key, text: next, over: !next.endsWith("*\n"), changed: now - this.#added.length });
          this.#added.push(key);
          known.set(next, key);
        }
        this.#games.push({ key, text: next });
      }
      if (performance.now() - began < SLICE) continue;
      notify(text("import.reading", { count: this.#games.length }));
      await new Promise((resolve) => setTimeout(resolve));
      began = performance.now();
    }
    reader.free();
  }

  /** @param {Game} game */
  async tell(game) {
    const [[first], count] = [this.#games, this.#games.length];
    if (count === 1) game.send((table) => table.restore(first.key, first.text));
    if (this.#refused === 1 && count === 0) return notify(this.#refusals[0], { error: true });
    const action = { label: text("savedGames.title"), run: () => openScreen("savedGames", game) };
    if (count > 0) notify(text("import.done", { count }), count > 1 ? { action } : {});
    if (this.#refused === 0) return;

    const list = make("ul", { role: "list" }, ...this.#refusals.map((why) => make("li", {}, why)));
    const lead = make("p", {}, text("import.refused", { count: this.#refused }));
    const answer = await ask({
      title: "import.title",
      body: [make("p", {}, text("import.done", { count })), make("div", { role: "alert", class: "group" }, lead, list)],
      buttons: [...(this.#added.length > 1 ? [button("forget", "import.undo")] : []), button("cancel", "action.close")],
    });
    if (answer !== "forget") return;
    this.#added.forEach(deleteGame);
    notify(text("import.undone"));
  }
}
