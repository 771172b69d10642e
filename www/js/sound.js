// The mute control. The sounds themselves are fetched and made only after the first touch.

import { findAll, setAttributes } from "./dom.js";
import { remember, settings } from "./settings.js";

/** @import { Game } from "./game.js" */

/** @type {import("./voices.js").Voices | undefined} */
let voices;
let muted = false;

export function showSound() {
  muted = Boolean(settings().muted);
  for (const button of findAll('[data-action="sound"]')) setAttributes(button, { "aria-pressed": !muted });
}

export function toggleSound() {
  remember({ muted: !muted });
  showSound();
  if (muted) globalThis.speechSynthesis?.cancel();
}

/** @param {Game} game */
export function listenForSound(game) {
  async function wake() {
    try {
      // Safari lets sound begin only within a touch, and a later one will do.
      if (voices || muted) return voices?.wake();
      const { Voices } = await import("./voices.js");
      voices ??= new Voices();
    } catch {
      // The game is whole without sound.
    }
  }
  showSound();
  for (const type of ["click", "keyup"]) addEventListener(type, wake);
  game.onSound = (sound) => muted || voices?.play(sound, settings().ground === "earth");
}
