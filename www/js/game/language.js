// Changing the language once the page runs. boot.js makes the first choice.

import { clearNotice, notify } from "../board/notice.js";
import { find, findAll, make, releaseFocus, setAttributes } from "../browser/dom.js";
import { language, languages, loadMessages, text } from "../i18n/messages.js";
import { amend, entry } from "../storage/history.js";
import { remember, settings } from "../storage/settings.js";

/** @import { Game } from "./game.js" */

const LINKED = /([#&]lang=)([a-z]+)/i;

/** @param {unknown} code */
const isKnown = (code) => languages().some(([known]) => known === code);

/**
 * @param {Game} game
 * @param {string} code
 * @returns {Promise<boolean>} Whether the page is now in that language.
 */
async function showLanguage(game, code) {
  if (code === language) return true;
  try {
    await loadMessages(code);
  } catch {
    notify(text("refusal.download"), { error: true });
    return false;
  }
  clearNotice();
  game.run();
  game.dispatchEvent(new Event("language"));
  return true;
}

/**
 * @param {Game} game
 * @param {string} code
 */
export async function chooseLanguage(game, code) {
  if (!(await showLanguage(game, code))) return;
  remember({ language: code });
  withdrawOffer();
  // Where nothing can be stored, the address decides at the next reload.
  if (LINKED.test(location.hash)) amend({}, location.hash.replace(LINKED, `$1${code}`));
}

/** Call when a backup has brought its settings. @param {Game} game */
export async function followStoredLanguage(game) {
  const code = [settings().language, settings().linkedLanguage].find(isKnown);
  if (code) await showLanguage(game, code);
}

/**
 * A link that has just been opened gives its language to someone who has chosen none.
 * @param {Game} game
 * @returns {Promise<unknown> | undefined} A promise only if a catalogue must be fetched.
 */
export function followLinkedLanguage(game) {
  const code = LINKED.exec(location.hash)?.[2].toLowerCase() ?? "";
  if (entry.bookmark || !isKnown(code) || isKnown(settings().language)) return;
  remember({ linkedLanguage: code });
  if (code !== language) return showLanguage(game, code);
}

function withdrawOffer() {
  const line = find("#languages");
  const hadFocus = line.contains(document.activeElement);
  line.replaceChildren();
  line.hidden = true;
  if (hadFocus) releaseFocus();
}

/** Whether a language has been chosen or a game finished. A backup sets the count of finished games to nothing. */
function isSettled() {
  const { language, finished, backedUp } = settings();
  return isKnown(language) || Boolean(finished || backedUp);
}

/**
 * Offers the languages to a newcomer, in a line that gives way whenever the game's words need its room.
 * @param {Game} game
 */
export function offerLanguages(game) {
  if (isSettled()) return;
  const line = find("#languages");
  for (const [code, name] of languages()) {
    const button = make("button", { type: "button", lang: code }, name);
    button.addEventListener("click", () => chooseLanguage(game, code));
    line.append(button);
  }

  function show() {
    const isBusy = game.view.state === "busy";
    // It comes back only between turns, so as not to flicker.
    if (!line.firstChild || (isBusy && line.hidden)) return;
    // A game is counted before its last seeds have fallen, and the line must not give that away.
    if (!isBusy && isSettled()) return withdrawOffer();

    line.hidden = false;
    for (const button of findAll("button", line)) setAttributes(button, { "aria-current": button.lang === language });
    line.hidden = findAll("#beside, #panel, #note, #earlier").some((box) => box.scrollHeight > box.clientHeight + 1);
  }

  show();
  game.addEventListener("change", show);
  new ResizeObserver(show).observe(find("#beside"), { box: "border-box" });
}
