// Turns keys and values into words.

import { findAll } from "./dom.js";

/** @typedef {number | string | Message} Value */
/** @typedef {{ key: string, values: [string, Value][] }} Message */

export let language = document.documentElement.lang;
let plurals = new Intl.PluralRules(language);
/** `Intl` is slow, and each view asks about 32 pits. @type {Record<number, string>} */
let forms = {};

/** @param {Value} count */
function pluralOf(count) {
  forms[Number(count)] ??= plurals.select(Number(count));
  return forms[Number(count)];
}

/**
 * An entry is a sentence, or several forms of it: `you` for when its player is the reader, `toYou` for when its
 * opponent is, one for each plural form of its `count`, and `other`.
 * @type {Record<string, string | Record<string, string>>}
 */
let catalogue = {};

/** Fetches a catalogue, and fills in the words that the HTML asks for. */
export async function loadMessages(code = language) {
  const response = await fetch(`messages/${code}.json`);
  catalogue = await response.json().catch(() => Promise.reject(new Error("the catalogue did not arrive whole")));
  [language, plurals, forms] = [code, new Intl.PluralRules(code), {}];
  for (const element of findAll("html, #boot")) element.lang = code;
  for (const element of findAll("[data-text]")) element.textContent = text(element.dataset.text ?? "");
  for (const element of findAll("[data-label]")) element.setAttribute("aria-label", text(element.dataset.label ?? ""));
}

/**
 * @param {string} key
 * @param {Record<string, Value>} [values]
 * @returns {string}
 */
export function text(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`the catalogue has no "${key}"`);
    return key;
  }
  const isYou = (/** @type {Value} */ value) => typeof value === "object" && value.key === "player.you";
  const person = isYou(values.player) ? "you" : isYou(values.opponent) ? "toYou" : "";
  const sentence = typeof entry === "string" ? entry : (entry[person] ?? entry[pluralOf(values.count)] ?? entry.other);
  return sentence.replace(/\{(\w+)\}/g, (_, name) => say(values[name]));
}

/**
 * The words for what Rust has to say.
 * @param {Value} value
 * @returns {string}
 */
export function say(value) {
  return typeof value === "object" ? text(value.key, Object.fromEntries(value.values)) : String(value);
}

/** @param {Message[]} sentences */
export const sayAll = (sentences) => sentences.map(say).join(" ");

/** @param {string} prefix @returns {string[]} The rest of each key that begins so. */
export const keysUnder = (prefix) =>
  Object.keys(catalogue).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

/** @param {number} time In milliseconds. @returns {string} */
export function date(time) {
  // Stored data may hold any number, and one that is no date would throw.
  const format = (/** @type {"medium" | "short"} */ dateStyle) =>
    new Intl.DateTimeFormat(language, { dateStyle }).format(new Date(time).getTime() || 0);
  const medium = format("medium");
  // A browser that lacks a language's months calls December "M12".
  return /M\d/.test(medium) ? format("short") : medium;
}
