// Controls for the settings of this device. Each takes effect at once.

import { applySettings } from "../board/look.js";
import { remember, settings } from "../storage/settings.js";
import { Radios } from "./fields.js";

/** @import { Game } from "../app/game.js" */
/** @import { Settings } from "../storage/settings.js" */

/**
 * @param {Game} game
 * @param {HTMLElement} element
 * @param {() => Settings} read
 */
export function live(game, element, read) {
  element.addEventListener("change", () => {
    remember(read());
    applySettings(game);
  });
  return element;
}

/** @param {Game} game */
export function groundChoice(game) {
  const options = ["wood", "earth"].map((value) => ({ value, label: `menu.ground.${value}` }));
  const ground = new Radios("ground", "menu.ground", options, "short");
  ground.value = settings().ground === "earth" ? "earth" : "wood";
  return live(game, ground.element, () => ({ ground: ground.value }));
}
