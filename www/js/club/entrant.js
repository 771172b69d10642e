// A player's phone: asking to join, their table, the standings, and the way to their live games.

import { Phone } from "#club";
import { closest, find, make, setText } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { newKeys } from "../relays/events.js";
import { obstacle } from "../relays/obstacle.js";
import { closeOnBack } from "../storage/history.js";
import { deviceItems } from "../storage/items.js";
import { remember, settings } from "../storage/settings.js";
import { button, control } from "../ui/dialog.js";
import { learnTime, Network, now } from "./network.js";
import { addressOf, field, languageList, nameInput, nameOf, notify, typed } from "./parts.js";
import { patch } from "./patch.js";
import { REACH } from "./phones.js";

/** @import { EntrantRow, EntrantView } from "#club" */

/** @param {EntrantRow[]} rows */
function standings(rows) {
  const headings = ["club.place", "club.name", "club.points"].map((key) => make("th", { scope: "col" }, text(key)));
  const lines = rows.map(({ place, name, points, isOwn }) =>
    make(
      "tr",
      { class: isOwn ? "own" : "" },
      make("td", {}, String(place)),
      make("th", { scope: "row" }, nameOf(name)),
      make("td", {}, points),
    ),
  );
  return make(
    "section",
    rows.length ? { class: "standings" } : { hidden: "" },
    make("h2", {}, text("club.standings")),
    make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...lines)),
  );
}

/** As in a record: `2026.12.25`. */
function today() {
  const date = new Date();
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

/** The game's own page, under a bar that leads back. @param {string} fragment */
function showGames(fragment) {
  const main = find("#club");
  const frame = make("iframe", { title: text("title"), src: addressOf(fragment, "./") });
  const back = control("club.phone.back", close, { "data-action": "back" });
  const games = make("div", { id: "games" }, make("header", {}, back, make("p", { role: "status" })), frame);
  const closed = closeOnBack(close, "sheet");
  function close() {
    closed();
    games.remove();
    main.hidden = false;
  }
  main.hidden = true;
  main.after(games);
  frame.focus();
}

/** @param {Phone} phone @param {() => void} show */
function joiningForm(phone, show) {
  const name = nameInput(phone.view().name || (settings().name ?? ""));
  const join = make("button", { class: "primary", "data-action": "start" }, text("live.join"));
  const form = make(
    "form",
    { class: "group" },
    field("new.ownName", name),
    join,
    make("small", {}, text("club.privacy")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await learnTime();
    const refusal = phone.join(typed(name), newKeys(), now());
    notify(say(refusal ?? ""), { error: true });
    if (!refusal) remember({ name: typed(name).trim() });
    show();
  });
  return form;
}

/** @param {string} fragment The link for joining. */
export function showEntrant(fragment) {
  const main = find("#club");
  const why = ONE_FILE ? "club.form.inFile" : obstacle();
  const phone = why ? undefined : Phone.open(deviceItems, fragment);
  main.className = "entrant";
  if (!phone) {
    main.append(make("h1", {}, text("club.title")), make("p", { role: "alert" }, text(why ?? "club.phone.damaged")));
    return;
  }

  let headlineAtPlay = "";
  const show = () => {
    const view = phone.view();
    network.follow();
    form.hidden = !view.asksName;
    patch(top, headline(view));
    patch(rest, [make("small", {}, view.asksName ? "" : text(REACH[network.reach])), standings(view.standings)]);
    document.title = say(view.title);

    // While the games are open, the bar tells of their result, or of another table.
    const bar = document.querySelector("#games > header p");
    const isNews = !view.play || say(view.headline) !== headlineAtPlay;
    if (bar) setText(bar, isNews ? say(view.headline) : "");
  };
  const network = new Network({ connections: () => phone.connections(), hear: (_, event) => phone.hear(event), show });
  const form = joiningForm(phone, show);
  const [top, rest] = [make("div", { class: "group" }), make("div", { class: "group" })];
  main.append(top, form, rest, languageList());

  top.addEventListener("click", ({ target }) => {
    if (!closest(target, "[data-action=play]")) return;
    headlineAtPlay = say(phone.view().headline);
    const result = phone.play(now(), today());
    if ("Ok" in result) showGames(result.Ok);
    else notify(say(result.Err), { error: true });
  });
  show();
}

/** @param {EntrantView} view */
function headline({ title, headline, notes, play }) {
  const parts = [
    make("h1", {}, say(title)),
    make("div", { role: "status" }, make("h2", {}, say(headline))),
    make("p", {}, sayAll(notes)),
  ];
  return play ? [...parts, button("play", play.key, { class: "primary" })] : parts;
}
