// The meaning of one Kinyarwanda term.

import { meaning } from "../../i18n/terms.js";
import { ask } from "../../ui/dialog.js";
import { make } from "../../ui/dom.js";

/** @param {unknown} _ @param {string} word */
export function open(_, word) {
  return ask({ title: make("i", { lang: "rw" }, word.toLowerCase()), body: [make("p", {}, meaning(word))] });
}
