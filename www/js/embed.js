// The board alone, for a frame on another site. It steps through the game in its address, and stores nothing.

import init, { Table } from "#page";
import { Board } from "./board/board.js";
import { closest, find, findAll, make, setAttributes, setText } from "./browser/dom.js";
import { fetchFile } from "./browser/files.js";
import { loadMessages, say, sayAll } from "./i18n/messages.js";

/** @import { Items, Look, View } from "#page" */

/** Of a repeated key the last counts, so these take away whatever would make a link more than a game to look at. */
const UNWANTED = "&level=&game=&live=&watch=&series=&arrange=&stored=";
const LANGUAGE = /lang=\w*/i;
/** @type {Items} */
const NO_ITEMS = { names: () => [], read: () => undefined, write: () => true, copy: () => true, erase() {} };
/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

/** The move that led to the board, or that is being sown. @param {View} view */
function describeMove({ moves, turn }) {
  const move = moves.split(".").pop();
  return move ? `${turn}. ${move}` : "";
}

class Viewer {
  #table = new Table(NO_ITEMS);
  #board = new Board();
  #turns = 0;
  #frame = 0;

  constructor() {
    this.#table.setSpeed(matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "normal");
    this.open();
    this.#board.fit(() => this.#paint());
  }

  /** Shows the game in the address. One that has come a turn further sows that turn. */
  open() {
    const fragment = location.hash.slice(1);
    const before = this.#table.view().moves;
    this.#table.openLink(`rules=igisoro&${fragment}${UNWANTED}`);
    const notice = this.#table.takeNotice();
    const { turn, moves } = this.#table.view();
    this.#turns = turn;
    const linkedTurn = /(?:^|[&;])at=(\d+)/.exec(fragment)?.[1];
    this.#look({ at: Math.min(Number(linkedTurn ?? this.#turns), this.#turns) });
    if (!linkedTurn && before && moves.replace(/\.\w+$/, "") === before) this.#look({ watch: turn });
    find("a").setAttribute("href", `./#${fragment}`);
    if (!notice?.error) return;

    // Any board would be taken for the game that was meant.
    for (const part of findAll("#room, .name, #status, nav button")) part.hidden = true;
    find("#status").before(make("p", { id: "alert", role: "alert" }, say(notice.message)));
  }

  /** @param {string | undefined} action */
  step(action) {
    const { turn } = this.#table.view();
    if (action === "first") this.#look({ at: 0 });
    if (action === "back" && turn > 0) this.#look({ at: turn - 1 });
    if (action === "forward" && turn < this.#turns) this.#look({ watch: turn + 1 });
    if (action === "last") this.#look({ at: this.#turns });
    if (action === "hurry") this.#look({ at: turn });
  }

  /** @param {Look} look */
  #look(look) {
    this.#table.send({ look });
    this.#show();
    this.#paint();
  }

  #show() {
    const view = this.#table.view();
    const { state, moves, result, turn, status, verdict, situation } = view;
    const pits = view.pits.map((pit) => ({ ...pit, playable: false }));
    this.#board.show({ ...view, pits }, this.#table.isBusy());

    for (const [index, plate] of [find("#near"), find("#far")].entries()) {
      const { name, tally } = view.players[index];
      setText(find("b", plate), say(name));
      setText(find("span", plate), say(tally?.words ?? ""));
    }

    const isEarlier = turn < this.#turns && state !== "busy";
    const outcome = verdict?.reason ? [status, verdict.reason] : [status];
    const words = [describeMove(view), sayAll(isEarlier ? situation : outcome)];
    setText(find("#status"), words.filter(Boolean).join(" · "));

    const [first, back, forward, last] = findAll("nav button");
    for (const button of [first, back]) setAttributes(button, { "aria-disabled": turn === 0 });
    for (const button of [forward, last]) setAttributes(button, { "aria-disabled": turn === this.#turns });
    Object.assign(document.documentElement.dataset, { state, moves, result });
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    if (this.#table.draw(this.#board.canvas, performance.now())) this.#show();
    if (this.#table.isBusy()) this.#frame = requestAnimationFrame(() => this.#paint());
  }
}

async function start() {
  await Promise.all([init({ module_or_path: fetchFile("page.wasm") }), loadMessages()]);
  find("#boot").remove();
  find("#viewer").hidden = false;
  const viewer = new Viewer();
  addEventListener("click", ({ target }) => {
    viewer.step(closest(target, "#board") ? "hurry" : closest(target, "button")?.dataset.action);
  });
  addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
    // The key would otherwise scroll the page that holds the frame.
    event.preventDefault();
    viewer.step(KEYS[event.key]);
  });
  addEventListener("hashchange", ({ oldURL, newURL }) => {
    const isSameLanguage = LANGUAGE.exec(oldURL)?.[0] === LANGUAGE.exec(newURL)?.[0];
    if (isSameLanguage && !document.getElementById("alert")) viewer.open();
    else location.reload();
  });
}

start();
