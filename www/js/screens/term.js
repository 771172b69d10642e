// The meaning of one Kinyarwanda term.

import { make } from "../dom.js";
import { meaning } from "../terms.js";
import { ask } from "./dialog.js";

/** @param {unknown} _ @param {string} word */
export function open(_, word) {
  return ask({ title: make("i", { lang: "rw" }, word.toLowerCase()), body: [make("p", {}, meaning(word))] });
}
