// The menu: what does not need a place on the first screen.

import { isScreen, openScreen } from "../../app/screens.js";
import { ask, button } from "../../ui/dialog.js";
import { group } from "../../ui/fields.js";
import { languageChoice, preferences } from "./preferences.js";

/** @param {import("../../app/game.js").Game} game */
export async function open(game) {
  const { hasGame, review, study, turnBoard, resign, draw, withdrawDraw } = game.table.menu();
  const action = await ask({
    title: "action.menu",
    body: [
      languageChoice(game),
      group("menu.thisGame", [
        hasGame && button("moves", "moves.title"),
        hasGame && button("share", "share.title"),
        review && button("review", "review.title"),
        study && button("analysis", "analysis.title"),
        turnBoard && button("turn", "action.turnBoard"),
        resign.length > 0 && button("concede", draw || withdrawDraw ? "end.title" : "end.resign"),
      ]),
      group("menu.learn", [
        button("lessons", "lessons.title"),
        button("puzzles", "puzzles.title"),
        study && button("setUp", "editor.title"),
        button("about", "about.title"),
      ]),
      group("menu.games", [button("savedGames", "savedGames.title"), button("import", "import.title")]),
      ...preferences(game),
    ],
    buttons: [button("keys", "keys.title"), button("cancel", "action.close")],
  });
  if (action === "turn") game.send("turnBoard");
  else if (action === "language") await open(game);
  else if (isScreen(action)) await openScreen(action, game);
}
