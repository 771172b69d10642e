// Tells a screen reader what has happened, and in blindfold play says it aloud.

import { language, sayAll } from "../i18n/messages.js";
import { settings } from "../storage/settings.js";
import { find, make } from "../ui/dom.js";

/** @param {string} words A new element each time, so that the same words are heard again. */
export function tell(words) {
  find("#told").replaceChildren(make("span", {}, words));
}

/** @param {string} words */
function speak(words) {
  // Any other voice would send the words to its maker's server.
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService !== false) ?? [];
  const voice = voices.find(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language);
  if (!voice || settings().muted || navigator.userActivation?.hasBeenActive === false) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}

/** @param {import("../app/game.js").Game} game */
export function narrate(game) {
  let last = "";
  function follow() {
    // The captions of a turn under way are for the eye: its summary follows.
    if (game.isSowing()) return;
    const { notes, moves, state, status } = game.view;
    const words = sayAll(notes);
    if (`${moves} ${words}` === last) return;
    last = `${moves} ${words}`;
    tell(words);
    if (!game.view.game.setup.includes("sight=blind")) return;
    speak(state === "choice" ? sayAll([status, ...notes]) : state === "over" ? sayAll([...notes, status]) : words);
  }
  game.addEventListener("change", follow);
  follow();
}
