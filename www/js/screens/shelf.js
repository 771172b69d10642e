// "My games". Rows are made a page at a time, so that a thousand games open as fast as ten.

import { make } from "../dom.js";
import { date, say, text } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { entries, entry, keys, shelve, unshelve } from "../shelf.js";
import { flush, names } from "../storage.js";
import { open as backUp } from "./backup.js";
import { ask, button, control } from "./dialog.js";
import { Radios } from "./fields.js";
import { download, recordName } from "./hand-over.js";
import { Thumbnails } from "./thumbnails.js";

/** @import { Game } from "../game.js" */
/** @import { View } from "../view.js" */
/** @import { Entry } from "../shelf.js" */

export const styles = ["shelf"];

const PAGE = 12;

/** @param {Game} game */
export async function open(game) {
  const all = entries();
  const rows = new Rows();
  const options = ["all", "unfinished", "finished"].map((value) => ({ value, label: `shelf.${value}` }));
  const filter = new Radios("filter", "shelf.show", options, "row");
  const list = make("ul", { class: "games" });
  const more = make("button", { type: "button" }, text("shelf.more"));
  /** @type {Entry[]} */
  let waiting = [];

  function showMore() {
    const added = waiting.splice(0, PAGE).map((entry) => rows.make(entry));
    list.append(...added);
    more.hidden = waiting.length === 0;
    return added;
  }
  function showFirst() {
    waiting = all.filter(({ over }) => filter.value === "all" || over === (filter.value === "finished"));
    list.replaceChildren();
    if (showMore().length === 0) list.append(make("li", {}, text("shelf.empty")));
  }
  filter.value = "all";
  filter.element.hidden = all.length <= PAGE;
  filter.element.addEventListener("change", showFirst);
  more.addEventListener("click", () => showMore()[0].querySelector("button")?.focus());
  showFirst();

  const action = await ask({
    title: "shelf.title",
    body: [...warnings(all.length), filter.element, list, more, keeping()],
    kind: "shelf",
  });
  rows.close();
  // The computer may have moved meanwhile, and so stored the game again.
  rows.deleted.forEach(unshelve);
  const [verb, key] = action.split(" ");
  const chosen = key ? entry(key) : undefined;
  if (chosen) game.send((table) => table.restore(chosen.key, chosen.text));
  else if (rows.deleted.has(game.real.game.key)) game.startAfresh();
  if (verb === "replay") await openScreen("moves", game, "replay");
  if (verb === "import") await openScreen("import", game);
}

/** @param {number} readable */
function warnings(readable) {
  const count = keys().length - readable + names().filter((name) => name.startsWith("aside.")).length;
  const lines = [!flush() && text("notice.cannotSave"), count > 0 && text("shelf.setAside", { count })];
  return lines.flatMap((line) => (line ? make("p", { class: "warning" }, line) : []));
}

function keeping() {
  const last = () => {
    const when = Number(settings().backedUp);
    return when ? text("shelf.lastBackup", { date: date(when) }) : text("shelf.noBackup");
  };
  const line = make("small", { "aria-live": "polite" }, last());
  const save = control("shelf.backUp", () => {
    backUp();
    line.textContent = last();
  });
  return make(
    "div",
    { class: "group" },
    line,
    make("div", { class: "options short" }, save, button("import", "shelf.restore")),
  );
}

class Rows {
  /** @type {Set<string>} */
  deleted = new Set();
  #thumbnails = new Thumbnails();
  #table = this.#thumbnails.table;

  /** @param {Entry} entry @returns {View | undefined} */
  #read({ key, text }) {
    return this.#table.restore(key, text) ? undefined : this.#table.view();
  }

  /** @param {Entry} entry */
  make(entry) {
    const view = this.#read(entry);
    if (!view) return make("li", { class: "warning" }, text("refusal.damagedGame"));
    const picture = this.#thumbnails.picture();

    const [near, far] = view.players.map(({ name }) => name);
    const title = make("b", { id: `game-${entry.key}` }, text("shelf.players", { near, far }));
    const facts = text("shelf.facts", { count: view.game.turns, date: date(entry.changed) });
    const about = make("div", {}, title, make("span", {}, say(view.game.standing)), make("small", {}, facts));

    const described = { "aria-describedby": title.id };
    const erase = control("shelf.delete", () => this.#swap(row, entry, gone), described);
    const actions = make(
      "div",
      { class: "actions" },
      button(`resume ${entry.key}`, entry.over ? "shelf.open" : "shelf.resume", { ...described, class: "lead" }),
      button(`replay ${entry.key}`, "shelf.replay", described),
      control("shelf.export", () => download(recordName(this.#read(entry) ?? view), this.#table.record()), described),
      erase,
    );
    const whole = [picture, about, actions];
    const undo = control("shelf.undelete", () => this.#swap(row, entry, whole), described);
    const gone = [make("p", { class: "gone" }, make("span", { id: title.id }, text("shelf.deleted")), undo)];
    const row = make("li", {}, ...(this.deleted.has(entry.key) ? gone : whole));
    return row;
  }

  /**
   * Deletes a game, or brings it back.
   * @param {HTMLElement} row
   * @param {Entry} saved
   * @param {Node[]} content
   */
  #swap(row, saved, content) {
    if (this.deleted.delete(saved.key)) shelve(saved);
    else {
      // Another tab may have played on since the list was made.
      Object.assign(saved, entry(saved.key));
      this.deleted.add(saved.key);
      unshelve(saved.key);
    }
    row.replaceChildren(...content);
    row.querySelector("button")?.focus();
  }

  close() {
    this.#table.free();
  }
}
