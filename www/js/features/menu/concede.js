// Resigning, and agreeing a draw.

import { text } from "../../i18n/messages.js";
import { ask, button } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";

/** @import { Game } from "../../app/game.js" */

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
