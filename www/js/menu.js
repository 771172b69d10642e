// The menu: what does not need a place on the first screen.

import { ask, button, Radios } from "./dialog.js";
import { make } from "./dom.js";
import { text } from "./messages.js";
import { openScreen } from "./screens.js";
import { remember, SPEEDS, speed } from "./settings.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export async function openMenu(game) {
  const options = SPEEDS.map((value) => ({ value, label: `menu.speed.${value}` }));
  const speeds = new Radios("speed", "menu.speed", options, "short");
  speeds.value = speed();
  speeds.element.addEventListener("change", () => {
    remember({ speed: speeds.value });
    game.send((table) => table.setSpeed(speed()));
  });

  const { canDraw, players } = game.view;
  const action = await ask({
    title: "action.menu",
    body: [
      group("menu.thisGame", [
        button("moves", "moves.title"),
        button("share", "share.title"),
        button("turn", "action.turnBoard"),
        players.some(({ resigns }) => resigns) && button("concede", canDraw ? "end.title" : "end.resign"),
      ]),
      group("menu.games", [button("shelf", "shelf.title"), button("import", "import.title")]),
      speeds.element,
    ],
    buttons: [button("cancel", "action.close")],
  });
  if (action === "turn") game.send((table) => table.act("turn"));
  else if (action !== "cancel") openScreen(action, game);
}

/**
 * @param {string} title A catalogue key.
 * @param {(Node | false)[]} buttons
 */
function group(title, buttons) {
  const list = make("div", { class: "options short" }, ...buttons.filter((button) => button !== false));
  return make("fieldset", {}, make("legend", {}, text(title)), list);
}
