// "My games". Rows are made a page at a time, so that a thousand games open as fast as ten.

import { openScreen } from "../../app/screens.js";
import { date, say, text } from "../../i18n/messages.js";
import { deleteGame, entries, entry, keys, storeGame } from "../../storage/saved-games.js";
import { settings } from "../../storage/settings.js";
import { flush, names } from "../../storage/storage.js";
import { ask, button, control } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";
import { Radios } from "../../ui/fields.js";
import { download, recordName } from "../../ui/sharing.js";
import { Thumbnails } from "../../ui/thumbnails.js";
import { open as backUp } from "./backup.js";

/** @import { Game } from "../../app/game.js" */
/** @import { View } from "../../app/view.js" */
/** @import { Entry } from "../../storage/saved-games.js" */

const PAGE = 12;

/** @param {Game} game */
export async function open(game) {
  const all = entries();
  const rows = new Rows();
  const options = ["all", "unfinished", "finished"].map((value) => ({ value, label: `savedGames.${value}` }));
  const filter = new Radios("filter", "savedGames.show", options, "row");
  const list = make("ul", { class: "games" });
  const more = make("button", { type: "button" }, text("savedGames.more"));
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
    if (showMore().length === 0) list.append(make("li", {}, text("savedGames.empty")));
  }
  filter.value = "all";
  filter.element.hidden = all.length <= PAGE;
  filter.element.addEventListener("change", showFirst);
  more.addEventListener("click", () => showMore()[0].querySelector("button")?.focus());
  showFirst();

  const action = await ask({
    title: "savedGames.title",
    body: [...warnings(all.length), filter.element, list, more, keeping()],
    kind: "saved-games",
  });
  rows.close();
  // The computer may have moved meanwhile, and so stored the game again.
  rows.deleted.forEach(deleteGame);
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
  const lines = [!flush() && text("notice.cannotSave"), count > 0 && text("savedGames.setAside", { count })];
  return lines.flatMap((line) => (line ? make("p", { class: "warning" }, line) : []));
}

function keeping() {
  const last = () => {
    const when = Number(settings().backedUp);
    return when ? text("savedGames.lastBackup", { date: date(when) }) : text("savedGames.noBackup");
  };
  const line = make("small", { "aria-live": "polite" }, last());
  const save = control("savedGames.backUp", () => {
    backUp();
    line.textContent = last();
  });
  return make(
    "div",
    { class: "group" },
    line,
    make("div", { class: "options short" }, save, button("import", "savedGames.restore")),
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
    const title = make("b", { id: `game-${entry.key}` }, text("savedGames.players", { near, far }));
    const facts = text("savedGames.facts", { count: view.game.turns, date: date(entry.changed) });
    const about = make("div", {}, title, make("span", {}, say(view.game.standing)), make("small", {}, facts));

    const described = { "aria-describedby": title.id };
    const erase = control("savedGames.delete", () => this.#swap(row, entry, gone), described);
    const actions = make(
      "div",
      { class: "actions" },
      button(`resume ${entry.key}`, entry.over ? "savedGames.open" : "savedGames.resume", {
        ...described,
        class: "lead",
      }),
      button(`replay ${entry.key}`, "savedGames.replay", described),
      control(
        "savedGames.export",
        () => download(recordName(this.#read(entry) ?? view), this.#table.record()),
        described,
      ),
      erase,
    );
    const whole = [picture, about, actions];
    const undo = control("savedGames.undelete", () => this.#swap(row, entry, whole), described);
    const gone = [make("p", { class: "gone" }, make("span", { id: title.id }, text("savedGames.deleted")), undo)];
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
    if (this.deleted.delete(saved.key)) storeGame(saved);
    else {
      // Another tab may have played on since the list was made.
      Object.assign(saved, entry(saved.key));
      this.deleted.add(saved.key);
      deleteGame(saved.key);
    }
    row.replaceChildren(...content);
    row.querySelector("button")?.focus();
  }

  close() {
    this.#table.free();
  }
}
