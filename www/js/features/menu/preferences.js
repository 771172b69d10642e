// The settings in the menu.

import { mayFace } from "../../board/look.js";
import { chooseLanguage, LANGUAGES } from "../../i18n/language.js";
import { language, text } from "../../i18n/messages.js";
import { SPEEDS, settings, speed } from "../../storage/settings.js";
import { findAll, make } from "../../ui/dom.js";
import { checkbox, list, Radios } from "../../ui/fields.js";
import { groundChoice, live } from "../../ui/preference-controls.js";

/** @import { Game } from "../../app/game.js" */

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
