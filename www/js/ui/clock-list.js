// The choice of a clock.

import { text } from "../i18n/messages.js";
import { list } from "./fields.js";

/** In seconds: to begin with, and for each turn. @type {[number, number][]} */
const CLOCKS = [
  [180, 2],
  [300, 3],
  [600, 5],
  [1800, 20],
];

/** @param {[number, number] | undefined} clock The one that is chosen at first. */
export function clockList(clock) {
  const options = CLOCKS.map(([base, increment], index) => [
    index,
    text("new.clock.times", { minutes: base / 60, increment }),
  ]);
  const chosen = CLOCKS.findIndex(([base, increment]) => base === clock?.[0] && increment === clock[1]);
  const { element, select } = list(text("new.clock"), [["", text("new.clock.none")], ...options], chosen);
  return { element, read: () => CLOCKS[select.selectedIndex - 1] };
}
