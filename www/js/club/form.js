// A new tournament, and the way to those that are stored or in a file.

import { make, setText } from "../browser/dom.js";
import { date, say, sayAll, text } from "../i18n/messages.js";
import { clockList } from "../ui/clock-list.js";
import { control, rows } from "../ui/dialog.js";
import { list, Radios } from "../ui/fields.js";
import { filePicker, openFile } from "./files.js";
import { namesField } from "./names.js";
import { now } from "./network.js";
import { field, languageList, nameInput, typed } from "./parts.js";
import { findHosting } from "./phones.js";

/** @import { Form, Format } from "#club" */
/** @import { Desk } from "./desk.js" */

const FORMATS = [
  { value: "swiss", label: "club.format.swiss", more: "club.format.swiss.more" },
  { value: "all", label: "club.format.all", more: "club.format.all.more" },
  { value: "knockout", label: "club.format.knockout", more: "club.format.knockout.more" },
];

/** @param {Desk} desk */
function newTournament(desk) {
  const kept = desk.club.form();
  const names = namesField(kept.players);
  const format = new Radios("format", "club.format", FORMATS, kept.format);
  const rounds = make("input", { type: "number", name: "rounds", min: "1", value: String(kept.rounds ?? "") });
  const roundsField = make("label", { class: "list" }, make("b", {}, text("club.form.rounds")), rounds);
  const title = nameInput(kept.title, "title");
  const choices = desk.club.fill(kept).rules.map(([value, words]) => [value, say(words)]);
  const rules = list(text("new.preset"), choices, kept.rules);
  const clock = clockList(kept.clock);
  const [plan, differences] = [make("small"), make("small")];

  /** @returns {Form} */
  const read = () => ({
    title: typed(title),
    players: typed(names.area),
    format: /** @type {Format} */ (format.value),
    // Rust refuses 0, as it does any other number that is no use.
    rounds: rounds.value ? Math.max(0, Math.min(Math.floor(rounds.valueAsNumber), 9999)) : undefined,
    rules: rules.select.value,
    clock: clock.read(),
  });

  let timer = 0;
  function show() {
    timer = 0;
    const view = desk.club.fill(read());
    names.count.replaceChildren(say(view.count), make("small", {}, sayAll(view.notes)));
    names.count.classList.toggle("warning", view.isFaulty);
    roundsField.hidden = format.value !== "swiss";
    rounds.placeholder = view.plan.length ? String(view.rounds) : "";
    setText(plan, sayAll([...view.plan, { key: "club.twoGames", values: [] }]));
    setText(differences, sayAll(view.differences));
  }

  async function start() {
    if (await names.settle()) desk.settle(desk.club.create(read(), "pair", now()));
  }

  async function startWithPhones() {
    const hosting = (await names.settle()) && (await findHosting());
    if (hosting) desk.settle(desk.club.create(read(), { host: hosting }, now()));
  }

  const buttons = [
    control("club.form.start", start, { class: "primary", "data-action": "start" }),
    ONE_FILE ? "" : control("club.form.phones", startWithPhones, { "data-action": "phones" }),
  ];
  const terms = [format.element, roundsField, plan, rules.element, differences, clock.element];
  const element = make(
    "section",
    { class: "columns" },
    names.element,
    make(
      "div",
      { class: "group" },
      ...terms,
      field("club.form.title", title),
      make("div", { class: "buttons" }, ...buttons),
    ),
  );
  // Some ways of pasting give an event for each line.
  element.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show);
  });
  // The page may be left before that time has come.
  addEventListener("pagehide", () => timer && element.isConnected && show());
  show();
  return element;
}

/** @param {Desk} desk */
function stored(desk) {
  const { entries, unreadable } = desk.club.shelf();
  const buttons = entries.map(({ id, title, standing, changed }) => {
    const time = new Date(1000 * changed).toTimeString().slice(0, 5);
    const about = [...standing.map(say), date(1000 * changed), time].join(" · ");
    const button = make("button", { type: "button", "data-action": "open" }, say(title), make("small", {}, about));
    button.addEventListener("click", () => desk.open(id));
    return button;
  });
  function bringBack() {
    desk.club.restore();
    desk.round = 0;
    desk.settle();
  }
  const restore = control("club.file.restore", bringBack, { "data-action": "restore" });
  const picker = filePicker("club.file.open", "tournament", (file) => openFile(desk, file));
  return make(
    "section",
    { class: "group stored" },
    make("h2", {}, text("club.form.stored")),
    unreadable ? make("p", { class: "warning" }, text("club.form.unreadable", { count: unreadable })) : "",
    rows(...buttons),
    make("div", { class: "buttons" }, desk.club.canRestore() ? restore : "", ...picker),
  );
}

/** @param {Desk} desk @param {HTMLElement} main */
export function showForm(desk, main) {
  const game = ONE_FILE ? "" : make("a", { href: "./" }, text("club.form.game"));
  const download = make("a", { href: "igisoro-club.html", download: "" }, text("club.form.download"));
  const isFirst = desk.club.shelf().entries.length === 0 && !desk.club.canRestore();
  const sections = [newTournament(desk), stored(desk)];
  main.append(
    make("header", {}, make("h1", {}, text("club.form.headline")), languageList()),
    ...(isFirst ? sections : [sections[1], make("h2", {}, text("club.form.new")), sections[0]]),
    make(
      "footer",
      {},
      make("p", {}, text(ONE_FILE ? "club.form.inFile" : "club.form.offline")),
      ONE_FILE ? "" : download,
      game,
    ),
  );
}
