// The address bar. A link there opens its game, and each entry in the tab's history then remembers its own.

import { followLinkedLanguage } from "../i18n/language.js";
import { read } from "../storage/storage.js";
import { amend, onArrival, place, recoverEntry } from "./history.js";
import { openLink } from "./links.js";
import { isScreen, openScreen } from "./screens.js";

/** @import { Game } from "./game.js" */
/** @import { Saver } from "../storage/saving.js" */

/**
 * @param {Game} game
 * @param {Saver} saver
 */
export function followAddress(game, saver) {
  /** The game that the address stands for. It is left as it came, unknown keys included, until the game moves on. */
  let written = "";

  /** A link has no place for some ways of playing, so the address then also names the stored game. */
  function fragment() {
    const { link, setup, key } = game.real.game;
    return /sight|together|coach/.test(setup) || game.real.boards.length ? `${link}&stored=${key}` : link;
  }

  function resumeNamed() {
    const [key, current] = [/&stored=(\w+)/.exec(location.hash)?.[1], read("current")];
    return saver.resume(current.key === key ? current : { key, shelved: true });
  }

  function write() {
    const [link, { bookmark }] = [fragment(), saver];
    if (link === written && JSON.stringify(place.bookmark) === JSON.stringify(bookmark)) return;
    if (amend({ bookmark }, link === written ? undefined : `#${link}`)) written = link;
  }

  /** @param {() => void} otherwise Finds a game, if the address gives none. */
  function arrive(otherwise) {
    followLinkedLanguage(game);
    if (!saver.resume(place.bookmark ?? {}) && !resumeNamed()) openLink(game, location.hash, otherwise);
    written = fragment();
    write();
    const [screen, detail] = place.activity ?? [];
    if (isScreen(screen)) openScreen(screen, game, detail);
  }

  recoverEntry();
  arrive(() => saver.resume(read("current")) || game.startAfresh());
  onArrival(() => arrive(() => {}));
  // In a task of its own, since it is slow and the tap's answer should not wait for it.
  game.addEventListener("command", () => setTimeout(write));
}
