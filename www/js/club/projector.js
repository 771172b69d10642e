// The view for a projector. What does not fit on one page goes round by itself.

import { find, make } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { bracket } from "./bracket.js";
import { addressOf, subjectButton } from "./parts.js";
import { joiningCode } from "./phones.js";
import { footnotes, taggedName } from "./picture.js";
import { timerFace } from "./timer.js";

/** @import { ClubView, TableId } from "#club" */

/** In milliseconds, for each page. */
const TURN = 10_000;
/** How many go on a page and in each of its columns, and how many letters of a name fit at the full size. */
const TABLES = { page: 16, column: 8, letters: 22 };
const PLAYERS = { page: 36, column: 12, letters: 16 };
const PLACES = 8;
/** A list of names that is longer than this many characters has a page of its own. */
const SHORT_NOTE = 120;

const TABS = {
  pairings: "club.projector.pairings",
  standings: "club.standings",
  bracket: "club.bracket",
  join: "club.projector.join",
  game: "club.projector.game",
};

/** @typedef {keyof typeof TABS} Tab */

/** @template T @param {T[]} items @param {number} size */
const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/** @param {HTMLElement[]} rows @param {{ page: number, column: number }} room @returns {HTMLElement[]} */
function pagesOf(rows, room) {
  return chunks(rows, room.page).map((page) => {
    const count = Math.ceil(page.length / room.column);
    const columns = chunks(page, Math.ceil(page.length / count)).map((rows) => make("ol", {}, ...rows));
    return make("div", { class: `lists of-${count}` }, ...columns);
  });
}

/** @param {string} name @param {{ letters: number }} room */
const fitted = (name, room) => make("bdi", name.length > room.letters ? { class: "lengthy" } : {}, name);

/** @param {ClubView} view */
function pairings({ round }) {
  const rows = (round?.tables ?? []).map(({ number, players: [first, second], written }) =>
    make(
      "li",
      { class: "pairing" },
      make("b", {}, String(number)),
      fitted(first.name, TABLES),
      make("i", {}, written || "–"),
      fitted(second.name, TABLES),
    ),
  );
  const pages = pagesOf(rows, TABLES);
  const notes = sayAll(round?.notes ?? []);
  if (notes.length > SHORT_NOTE || !pages.length) return [...pages, make("p", { class: "long" }, notes)];
  return pages.map((page) => make("div", { class: "noted" }, page, make("p", {}, notes)));
}

/** @param {ClubView} view */
function standings(view) {
  const rows = view.standings.map((row) =>
    make(
      "li",
      {},
      make("b", {}, String(row.place)),
      fitted(taggedName(row), PLAYERS),
      make("span", {}, make("i", {}, row.written), " ", make("small", {}, `(${row.opponents})`)),
    ),
  );
  const notes = footnotes(view).join(" ");
  return pagesOf(rows, PLAYERS).map((page) => make("div", { class: "noted" }, page, make("small", {}, notes)));
}

/** From the round in play, or an earlier one if that fits too. @param {ClubView} view */
function brackets({ bracket: rounds, rounds: paired }) {
  const from = Math.min(
    rounds.findIndex(({ length }) => length <= PLACES),
    paired - 1,
  );
  return chunks(rounds[from], PLACES).map((_, page) => {
    const later = rounds.slice(from, from + Math.log2(PLACES) + 1);
    const parts = later.map((places, step) => places.slice((page * PLACES) >> step, ((page + 1) * PLACES) >> step));
    return bracket(parts, from);
  });
}

export class Projector {
  #desk;
  /** With none, it is whatever suits the moment. @type {Tab | undefined} */
  #tab;
  #page = 0;
  #timer = 0;
  /** The slot of the table whose game is followed. */
  #slot = -1;
  /** Of the followed game. */
  #address = "";
  #shownAddress = "";

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** @param {ClubView} view @returns {Tab[]} The one that suits the moment comes first. */
  #tabs({ round, bracket, phones, isOver }) {
    /** @type {(Tab | false | undefined)[]} */
    const tabs = [
      round && !isOver && "pairings",
      round && "standings",
      bracket.length > 0 && "bracket",
      phones && !isOver && "join",
      !round && "standings",
      round?.tables.some(({ canFollow }) => canFollow) && "game",
    ];
    return tabs.filter((tab) => typeof tab === "string");
  }

  /** @param {ClubView} view */
  parts(view) {
    const tabs = this.#tabs(view);
    const tab = tabs.find((tab) => tab === this.#tab) ?? tabs[0];
    this.#address = "";
    const pages = this.#pages(tab, view);
    const index = this.#page % Math.max(pages.length, 1);

    const buttons = tabs.map((it) => subjectButton("tab", it, text(TABS[it]), { "aria-pressed": String(it === tab) }));
    const turn = subjectButton("turn", null, text("lessons.place", { step: index + 1, count: pages.length }));
    return [
      make("header", {}, make("h1", {}, `${say(view.title)} · ${say(view.headline)}`), timerFace(view)),
      make("div", { class: "shown", "data-tab": tab }, pages[index] ?? ""),
      make(
        "nav",
        { class: "buttons" },
        ...buttons,
        pages.length > 1 ? turn : make("span"),
        subjectButton("fullScreen", null, text("club.projector.fullScreen")),
        make("a", { class: "button", href: "#projector", target: "_blank" }, text("club.projector.window")),
        make("a", { class: "button", href: "#desk", "data-action": "desk" }, text("action.close")),
      ),
    ];
  }

  /** @param {Tab} tab @param {ClubView} view @returns {HTMLElement[]} */
  #pages(tab, view) {
    if (tab === "pairings") return pairings(view);
    if (tab === "bracket") return brackets(view);
    if (tab === "game") return [this.#game(view)];
    if (tab === "standings" || !view.phones) return standings(view);

    const words = [text("club.phones.scan"), text("club.phones.count", { count: view.phones.admitted })];
    const lines = [...words.map((line) => make("p", {}, line)), make("small", {}, text("club.privacy"))];
    return [make("div", { class: "joining" }, joiningCode(view.phones), make("div", { class: "group" }, ...lines))];
  }

  /** @param {ClubView} view */
  #game({ round }) {
    const tables = round?.tables.filter(({ canFollow }) => canFollow) ?? [];
    const followed = tables.find(({ id }) => id.slot === this.#slot) ?? tables[0];
    this.#slot = followed.id.slot;
    this.#address = addressOf(this.#desk.club.followedGame(followed.id) ?? "", "embed.html");

    const buttons = tables.map(({ id, number }) =>
      subjectButton("follow", id, text("club.table", { table: number }), {
        "aria-pressed": String(id === followed.id),
      }),
    );
    return make(
      "div",
      { class: "following" },
      make("iframe", { title: text("club.projector.game") }),
      make("div", { class: "buttons" }, ...buttons),
    );
  }

  /** Call once the page is up to date. @param {boolean} isShown */
  settle(isShown) {
    if (!isShown) {
      clearInterval(this.#timer);
      this.#timer = 0;
      if (document.fullscreenElement) document.exitFullscreen();
    } else if (!this.#timer) {
      this.#timer = setInterval(() => this.#turn(), TURN);
    }

    const address = isShown ? this.#address : "";
    // Setting `src` would add each move to the browser's history.
    if (address && address !== this.#shownAddress) {
      /** @type {HTMLIFrameElement} */ (find("iframe")).contentWindow?.location.replace(address);
    }
    this.#shownAddress = address;
  }

  #turn() {
    this.#page++;
    this.#desk.show();
  }

  /** @param {string} action @param {Tab & TableId} subject */
  press(action, subject) {
    if (action === "fullScreen") document.documentElement.requestFullscreen?.();
    if (action === "follow") this.#slot = subject.slot;
    if (action === "turn") this.#page++;
    if (action === "tab") {
      this.#tab = subject;
      this.#page = 0;
    }
    // The page that was asked for stays for its whole time.
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#desk.show();
  }
}
