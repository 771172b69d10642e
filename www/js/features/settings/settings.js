// The settings of this device.

import { findAll, make } from "../../browser/dom.js";
import { chooseLanguage } from "../../game/language.js";
import { mayFace } from "../../game/look.js";
import { language, languages, text } from "../../i18n/messages.js";
import { SPEEDS, settings, speed } from "../../storage/settings.js";
import { ask, button } from "../../ui/dialog.js";
import { checkbox, list, Radios } from "../../ui/fields.js";
import { applyOnChange } from "./apply.js";
import { keys } from "./keys.js";

/** @import { Game } from "../../game/game.js" */

/** @param {Game} game @returns {Promise<void>} */
export async function openSettings(game) {
  const { ground, muted, noPreview, turned, facing } = settings();

  /** @param {"speed" | "ground"} name @param {string[]} values @param {string} chosen */
  function choice(name, values, chosen) {
    const options = values.map((value) => ({ value, label: `settings.${name}.${value}` }));
    const radios = new Radios(name, `settings.${name}`, options, chosen, "row");
    return applyOnChange(game, radios.element, () => ({ [name]: radios.value }));
  }

  /** @param {ReturnType<typeof checkbox>} box @param {(checked: boolean) => object} read */
  function tick({ element, input }, read) {
    return applyOnChange(game, element, () => read(input.checked));
  }

  const body = [
    languageChoice(game),
    button("homeRules", "home.title"),
    choice("speed", SPEEDS, speed()),
    choice("ground", ["wood", "earth"], ground === "earth" ? ground : "wood"),
    tick(checkbox("settings.sound", !muted), (isOn) => ({ muted: !isOn })),
    tick(checkbox("settings.preview", !noPreview), (isOn) => ({ noPreview: !isOn })),
  ];
  if (matchMedia("(orientation: portrait)").matches) {
    body.push(tick(checkbox("settings.turned", Boolean(turned)), (isOn) => ({ turned: isOn })));
  }
  if (mayFace(game)) {
    body.push(tick(checkbox("settings.facing", Boolean(facing)), (isOn) => ({ facing: isOn })));
  }
  const check = button("checkConnection", "connection.title", { "aria-describedby": "connection" });
  body.push(make("div", { class: "described" }, check, make("small", { id: "connection" }, text("connection.more"))));

  const buttons = [button("cancel", "action.close")];
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  if (!isTouchScreen) buttons.unshift(button("keys", "keys.title"));

  const action = await ask({ title: "settings.title", body, buttons });
  if (action === "language") await openSettings(game);
  if (action === "keys") await keys(game);
  if (action === "checkConnection" || action === "homeRules") await game.screens.open(action);
}

/** The settings are opened again in the new language, by way of a hidden button. @param {Game} game */
function languageChoice(game) {
  const { element, select } = list(text("settings.language"), languages(), language);
  const reopen = make("button", { type: "button", "data-action": "language", hidden: "" });
  select.name = "language";
  select.addEventListener("change", async () => {
    await chooseLanguage(game, select.value);
    reopen.click();
    setTimeout(() => findAll("select[name=language]")[0]?.focus());
  });
  return make("div", { class: "described" }, element, make("small", {}, text("settings.language.more")), reopen);
}
