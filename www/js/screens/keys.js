// The list of keys.

import { make } from "../dom.js";
import { text } from "../messages.js";
import { settings } from "../settings.js";
import { ask } from "./dialog.js";
import { checkbox } from "./fields.js";
import { live } from "./preferences.js";

const KEYS = {
  "← ↑ → ↓": "keys.arrows",
  Enter: "keys.enter",
  Esc: "keys.escape",
  "a – h": "keys.type",
  "x p r n": "keys.answer",
  "1 – 4": "keys.row",
  t: "keys.threats",
  l: "keys.last",
  "?": "keys.list",
};

/** @param {import("../game.js").Game} game */
export function open(game) {
  const rows = Object.entries(KEYS).flatMap(([name, key]) => [
    make("dt", {}, make("kbd", {}, name)),
    make("dd", {}, text(key)),
  ]);
  const { element, input } = checkbox("keys.shortcuts", !settings().noShortcuts);
  const body = [make("dl", {}, ...rows), live(game, element, () => ({ noShortcuts: !input.checked }))];
  return ask({ title: "keys.title", body, kind: "prose" });
}
