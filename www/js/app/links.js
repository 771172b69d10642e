// Opens a link, among the games that are stored.

import { Table } from "#page";
import { say, text } from "../i18n/messages.js";
import { entries, storeGame } from "../storage/saved-games.js";
import { notify } from "../ui/notice.js";

/** @import { Game } from "./game.js" */

/** The next game with a friend is played as the last was, if that is among this many games by link. */
const RECENT = 20;

/**
 * @param {Game} game
 * @param {string} fragment
 * @param {() => unknown} [otherwise] Called if it has no game, or a damaged one.
 */
export function openLink(game, fragment, otherwise) {
  const [id, turns] = Table.inspect(fragment) ?? [];
  /** @param {boolean} salvage */
  const open = (salvage) => {
    const byLink = id ? entries().filter((entry) => entry.id) : [];
    const known = byLink.filter((entry, index) => entry.id === id || (entry.over && index < RECENT));
    const flat = known.flatMap(({ key, text }) => [key, text]);
    const refusal = game.ask((table) => table.open(fragment, flat, salvage));
    if (refusal || turns === undefined) return refusal ?? "none";
    const notice = game.ask((table) => table.notice());
    game.send(() => {});
    const own = notice?.key === "notice.ownLink" && known.find(({ key }) => key === game.view.game.key);
    // A look at the link that one has sent must not change who one is. A move from that seat will.
    if (own) storeGame(own);
    const run = () => own && game.send((table) => table.restore(own.key, own.text));
    if (notice) notify(say(notice), own ? { action: { label: text("action.ownSeat"), run } } : {});
  };
  const refusal = open(false);
  if (refusal) otherwise?.();
  if (typeof refusal !== "object") return;
  const action = turns ? { label: text("action.salvage", { turn: turns }), run: () => open(true) } : undefined;
  notify(say(refusal), { error: true, action });
}
