// The mute control. The sounds themselves are fetched and made only after the first touch.

import { remember, settings } from "../storage/settings.js";
import { findAll, setAttributes } from "../ui/dom.js";

/** @import { Game } from "../app/game.js" */

/** @type {import("../features/sound/index.js").Synthesizer | undefined} */
let synthesizer;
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
      if (synthesizer || muted) return synthesizer?.wake();
      const { Synthesizer } = await import("../features/sound/index.js");
      synthesizer ??= new Synthesizer();
    } catch {
      // The game is whole without sound.
    }
  }
  showSound();
  for (const type of ["click", "keyup"]) addEventListener(type, wake);
  game.onSound = (sound) => muted || synthesizer?.play(sound, settings().ground === "earth");
}
