// Opens a link, among the games that are stored.

import { Table } from "../igisoro.js";
import { say, text } from "./messages.js";
import { notify } from "./notice.js";
import { entries } from "./shelf.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} fragment
 * @param {() => unknown} [otherwise] Called if it has no game, or a damaged one.
 */
export function openLink(game, fragment, otherwise) {
  const [id, turns] = Table.inspect(fragment) ?? [];
  /** @param {boolean} salvage */
  const open = (salvage) => {
    const known = id ? entries().filter((entry) => entry.id === id) : [];
    const flat = known.flatMap(({ key, text }) => [key, text]);
    const refusal = game.ask((table) => table.open(fragment, flat, salvage));
    if (refusal || turns === undefined) return refusal ?? "none";
    const notice = game.ask((table) => table.notice());
    game.send(() => {});
    const own = notice?.key === "notice.ownLink" && known.find(({ key }) => key === game.view.game.key);
    const run = () => own && game.send((table) => table.restore(own.key, own.text));
    if (notice) notify(say(notice), own ? { action: { label: text("action.ownSeat"), run } } : {});
  };
  const refusal = open(false);
  if (refusal) otherwise?.();
  if (typeof refusal !== "object") return;
  const action = turns ? { label: text("action.salvage", { turn: turns }), run: () => open(true) } : undefined;
  notify(say(refusal), { error: true, action });
}
