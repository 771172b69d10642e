// The menu: what does not need a place on the first screen.

import { isScreen, openScreen } from "../../app/screens.js";
import { ask, button } from "../../ui/dialog.js";
import { group } from "../../ui/fields.js";
import { languageChoice, preferences } from "./preferences.js";

/** @param {import("../../app/game.js").Game} game */
export async function open(game) {
  const { canDraw, players, practice } = game.view;
  const { canStudy, game: real } = game.real;
  const action = await ask({
    title: "action.menu",
    body: [
      languageChoice(game),
      group("menu.thisGame", [
        !practice && button("moves", "moves.title"),
        !practice && button("share", "share.title"),
        !practice && canStudy && real.turns > 0 && button("review", "review.title"),
        canStudy && button("analysis", "analysis.title"),
        button("turn", "action.turnBoard"),
        players.some(({ resigns }) => resigns) && button("concede", canDraw ? "end.title" : "end.resign"),
      ]),
      group("menu.learn", [
        button("lessons", "lessons.title"),
        button("puzzles", "puzzles.title"),
        canStudy && button("editor", "editor.title"),
        button("about", "about.title"),
      ]),
      group("menu.games", [button("savedGames", "savedGames.title"), button("import", "import.title")]),
      ...preferences(game),
    ],
    buttons: [button("keys", "keys.title"), button("cancel", "action.close")],
  });
  if (action === "turn") game.act("turn");
  else if (action === "language") await open(game);
  else if (isScreen(action)) await openScreen(action, game);
}
