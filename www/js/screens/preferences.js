// The settings of this device. Each takes effect at once.

import { findAll, make } from "../dom.js";
import { chooseLanguage, LANGUAGES } from "../language.js";
import { applySettings, mayFace } from "../look.js";
import { language, text } from "../messages.js";
import { remember, SPEEDS, settings, speed } from "../settings.js";
import { checkbox, list, Radios } from "./fields.js";

/** @import { Game } from "../game.js" */
/** @import { Settings } from "../settings.js" */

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

/** The menu is opened again in the new language, by way of a hidden button. @param {Game} game */
export function languageChoice(game) {
  const { element, select } = list(text("menu.language"), LANGUAGES, language);
  const reopen = make("button", { type: "button", "data-action": "language", hidden: "" });
  select.name = "language";
  select.addEventListener("change", async () => {
    await chooseLanguage(game, select.value);
    reopen.click();
    setTimeout(() => findAll("select[name=language]")[0]?.focus());
  });
  return make("div", { class: "group" }, element, make("small", {}, text("menu.language.more")), reopen);
}

/** @param {Game} game */
export function preferences(game) {
  const options = SPEEDS.map((value) => ({ value, label: `menu.speed.${value}` }));
  const speeds = new Radios("speed", "menu.speed", options, "short");
  speeds.value = speed();
  const facing = checkbox("menu.facing", Boolean(settings().facing));
  facing.element.hidden = !mayFace(game);
  return [
    live(game, speeds.element, () => ({ speed: speeds.value })),
    groundChoice(game),
    live(game, facing.element, () => ({ facing: facing.input.checked })),
  ];
}
