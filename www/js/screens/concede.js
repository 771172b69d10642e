// Resigning, and agreeing a draw.

import { make } from "../dom.js";
import { text } from "../messages.js";
import { ask, button } from "./dialog.js";

/** @import { Game } from "../game.js" */

/** @param {Game} game */
export async function open(game) {
  const { players, canDraw } = game.view;
  const resigning = players.filter(({ resigns }) => resigns);
  const choices = resigning.map(({ side, name }) =>
    make("button", { type: "button", "data-action": side }, text("end.resigns", { player: name })),
  );
  if (canDraw) choices.push(button("draw", resigning.length > 1 ? "end.agree" : "end.offer"));
  const action = await ask({
    title: canDraw ? "end.title" : "end.resign",
    body: [make("p", {}, text("end.text")), make("div", { class: "options" }, ...choices)],
    buttons: [button("cancel", "new.confirm.no", { autofocus: "" })],
  });
  if (action !== "cancel") game.send((table) => (action === "draw" ? table.act("draw") : table.resign(action)));
}
