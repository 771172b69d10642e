// Turns keys and values into words.

import { find, findAll } from "../browser/dom.js";
import { fetchFile } from "../browser/files.js";

/** @import { Message, Value } from "#page" */

/** A name in braces. If it stands within a sentence, the two characters before it are caught too. */
const PLACEHOLDER = /([\p{L},:]\s)?\{(\w+)\}/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** The placeholders that hold a player's name. */
const ROLES = ["player", "opponent"];
/** In characters, where room is short. */
const LONGEST_NAME = 14;

/** Each language's code and its own name. */
export function languages() {
  const listed = find("meta[name=languages]").getAttribute("content") ?? "";
  return listed.split(",").map((entry) => entry.split("="));
}

export let language = document.documentElement.lang;
let plurals = new Intl.PluralRules("en");
/** `Intl` is slow, and each view asks about 32 pits. @type {Record<number, string>} */
let forms = {};

/** @param {Value} count */
function pluralOf(count) {
  forms[Number(count)] ??= plurals.select(Number(count));
  return forms[Number(count)];
}

/**
 * An entry is a sentence, or several forms of it: `you` for when its player is the reader, `toYou` for when its
 * opponent is, one for each plural form of its `count`, and `other`. A person's form may have plural forms of its own.
 * @typedef {string | { [form: string]: Entry }} Entry
 */

/** The build splits each catalogue, so that a first move waits only for what it needs. These parts are in use. */
const parts = new Set([""]);
/** By the language's code and the part. @type {Map<string, Record<string, Entry>>} */
const fetched = new Map();

/** Both the language and the parts may change meanwhile. @param {() => string} code */
async function fetchParts(code) {
  for (;;) {
    const missing = [...parts].map((part) => code() + part).filter((name) => !fetched.has(name));
    if (!missing.length) return;
    const fetchPart = async (/** @type {string} */ name) =>
      fetched.set(name, await (await fetchFile(`messages/${name}.json`)).json());
    await Promise.all(missing.map(fetchPart));
  }
}

/** @param {".later" | ".club"} part */
export async function addMessages(part) {
  parts.add(part);
  await fetchParts(() => language);
}

/** @param {string} key */
function entryOf(key) {
  for (const part of parts) {
    const entry = fetched.get(language + part)?.[key];
    if (entry !== undefined) return entry;
  }
  return undefined;
}

/** Fetches a language's catalogue, and fills in the words that the HTML asks for. */
export async function loadMessages(code = language) {
  await fetchParts(() => code);
  language = code;
  // The catalogue names the rules, since `Intl` has none for some languages and would take the device's.
  plurals = new Intl.PluralRules(text("language.plurals"));
  forms = {};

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
  let entry = entryOf(key);
  if (entry === undefined) {
    console.error(`the catalogue has no "${key}"`);
    return key;
  }

  const person = personOf(values);
  while (typeof entry !== "string") {
    entry = entry[person] ?? entry[pluralOf(values.count)] ?? entry.other;
  }

  return entry.replace(PLACEHOLDER, (_, before = "", name) => {
    const words = say(values[name]);
    // "Your friend" is no name, so it loses its capital within a sentence.
    const isLowered = before && isMessage(values[name], "player.friend");
    return before + (isLowered ? words.toLowerCase() : words);
  });
}

/** @param {Value | undefined} value @param {string} key */
const isMessage = (value, key) => typeof value === "object" && value?.key === key;

/** The form to use if the sentence is about the reader. @param {Record<string, Value>} values */
function personOf({ player, opponent }) {
  if (isMessage(player, "player.you")) return "you";
  if (isMessage(opponent, "player.you")) return "toYou";
  return "";
}

/**
 * The words for what Rust has to say.
 * @param {Value} value
 * @returns {string}
 */
export function say(value) {
  return typeof value === "object" ? text(value.key, Object.fromEntries(value.values)) : isolate(String(value));
}

/**
 * Text that runs from right to left, or says that it does, must not turn the sentence round it.
 * @param {string} words
 */
function isolate(words) {
  const plain = words.replace(/\p{Bidi_Control}/gu, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** @param {Message} message @returns {Message} A long name is cut to its first word. */
export function withShortNames({ key, values }) {
  return { key, values: values.map(([role, value]) => [role, ROLES.includes(role) ? shortName(value) : value]) };
}

/** @param {Value} name */
function shortName(name) {
  if (typeof name !== "string" || name.length <= LONGEST_NAME) return name;
  const letters = [...name.split(" ")[0]];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : letters.join("");
}

/** @param {Message[]} sentences */
export const sayAll = (sentences) => sentences.map(say).join(" ");

/** @param {string} prefix @returns {string[]} The rest of each key that begins so. */
export function keysUnder(prefix) {
  const keys = [...parts].flatMap((part) => Object.keys(fetched.get(language + part) ?? {}));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** @param {number} time In milliseconds. @returns {string} */
export function date(time) {
  // Stored data may hold any number, and one that is no date would throw.
  const format = (/** @type {"medium" | "short"} */ dateStyle) =>
    new Intl.DateTimeFormat([language, "en-GB"], { dateStyle }).format(new Date(time).getTime() || 0);
  const medium = format("medium");
  // A browser that lacks a language's months calls December "M12".
  return /M\d/.test(medium) ? format("short") : medium;
}
