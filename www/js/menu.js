// The menu: what does not need a place on the first screen.

import { ask, button, Radios } from "./dialog.js";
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

  const action = await ask({
    title: "action.menu",
    body: [speeds.element, button("turn", "action.turnBoard")],
    buttons: [button("cancel", "action.close")],
  });
  if (action === "turn") game.send((table) => table.act("turn"));
}
