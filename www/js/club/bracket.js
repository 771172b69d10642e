// A knockout's rounds, side by side.

import { make } from "../browser/dom.js";
import { text } from "../i18n/messages.js";
import { nameOf } from "./parts.js";

/** @import { BracketPlace } from "#club" */

/** @param {BracketPlace} players */
function place(players) {
  const lines = players.map(([name, points, goesOn]) =>
    make(goesOn ? "b" : "span", {}, nameOf(name), make("i", {}, points)),
  );
  return make("li", {}, make("div", {}, ...lines));
}

/** @param {BracketPlace[][]} rounds @param {number} before How many earlier rounds are left out. */
export function bracket(rounds, before) {
  const columns = rounds.map((places, index) =>
    make(
      "div",
      {},
      make("h3", {}, text("club.round", { round: before + index + 1 })),
      make("ol", {}, ...places.map(place)),
    ),
  );
  return make("div", { class: "bracket" }, ...columns);
}
