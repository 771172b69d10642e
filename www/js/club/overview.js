// The open tournament on the organiser's screen.

import { make } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { button } from "../ui/dialog.js";
import { bracket } from "./bracket.js";
import { requestButton } from "./parts.js";
import { phonesSection } from "./phones.js";
import { standingsSection } from "./players.js";
import { roundSection } from "./round.js";

/** @import { ClubView, Message } from "#club" */

/** @param {"undo" | "redo"} request @param {string} key @param {Message | undefined} change What it would change. */
function historyButton(request, key, change) {
  const element = requestButton(request, text(key), { "data-action": request, "aria-disabled": String(!change) });
  element.append(make("small", {}, change ? say(change) : ""));
  return element;
}

/** @param {import("./desk.js").Desk} desk @param {ClubView} view */
export function overview(desk, view) {
  const tools = make(
    "div",
    { class: "buttons tools" },
    historyButton("undo", "action.undo", view.undo),
    historyButton("redo", "action.redo", view.redo),
    make("a", { class: "button", href: "#projector", "data-action": "projector" }, text("club.projector")),
    button("menu", "tool.more"),
  );

  const warnings = [
    ...desk.club.warnings().map((warning) => make("p", { role: "alert" }, say(warning))),
    ...view.warnings.map((warning) => make("p", {}, say(warning))),
  ];

  return [
    make("header", {}, make("h1", {}, say(view.title)), tools),
    make("div", { class: "warning" }, ...warnings),
    make(
      "div",
      { class: "columns" },
      roundSection(view),
      make("div", { class: "group" }, phonesSection(desk, view), standingsSection(view)),
    ),
    make(
      "section",
      view.bracket.length ? { class: "tree", tabindex: "0", "aria-label": text("club.bracket") } : { hidden: "" },
      make("h2", {}, text("club.bracket")),
      bracket(view.bracket, 0),
    ),
    make("footer", {}, make("p", {}, sayAll(view.terms))),
  ];
}
