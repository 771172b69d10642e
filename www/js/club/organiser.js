// The organiser's page: it shows the form, the open tournament or the projector's view, and hears their buttons.

import { closest, find, setAttributes } from "../browser/dom.js";
import { say, text } from "../i18n/messages.js";
import { Desk } from "./desk.js";
import { showForm } from "./form.js";
import { menu } from "./menu.js";
import { overview } from "./overview.js";
import { patch } from "./patch.js";
import { copyLink, identify, invitePhones } from "./phones.js";
import { addPlayer, editPlayer } from "./players.js";
import { Projector } from "./projector.js";
import { editTable } from "./round.js";
import { showTimeLeft, startTimer } from "./timer.js";

/** By a button's `data-action`. Each is given its `data-subject`. @type {Record<string, (desk: Desk, subject: any) => unknown>} */
const ACTIONS = {
  addPlayer,
  copyLink,
  identify,
  invitePhones,
  menu,
  player: editPlayer,
  table: editTable,
  timer: startTimer,
  round(desk, round) {
    desk.round = round;
    desk.settle();
  },
};

export function showOrganiser() {
  const desk = new Desk();
  const main = find("#club");
  const projector = new Projector(desk);

  function show() {
    const { view } = desk;
    const isProjected = view && desk.isProjected;
    const screen = view ? (isProjected ? "projector" : "overview") : "form";
    const isNew = main.className !== screen;
    if (isNew) {
      main.className = screen;
      main.replaceChildren();
      scrollTo(0, 0);
    }

    if (view) patch(main, isProjected ? projector.parts(view) : overview(desk, view));
    else if (isNew) showForm(desk, main);
    projector.settle(Boolean(isProjected));
    showTimeLeft(view);
    setAttributes(document.documentElement, { "data-round": view?.round?.number });
    document.title = view ? say(view.title) : text("club.title");
  }

  /** @param {import("#club").Request} request */
  function send(request) {
    if (desk.send(request) && request === "pair") scrollTo(0, 0);
  }

  main.addEventListener("click", ({ target }) => {
    const button = closest(target, 'button:not([aria-disabled="true"])');
    const { request, action = "", subject = "null" } = button?.dataset ?? {};
    if (request) send(JSON.parse(request));
    else if (main.className === "overview") ACTIONS[action]?.(desk, JSON.parse(subject));
    else if (main.className === "projector") projector.press(action, JSON.parse(subject));
  });
  desk.addEventListener("change", show);
  setInterval(() => showTimeLeft(desk.view), 250);
  desk.show();
  return desk;
}
