// Small parts that the screens of club.html share.

import { find, make } from "../browser/dom.js";
import { language, languages, text } from "../i18n/messages.js";
import { remember } from "../storage/settings.js";
import { list } from "../ui/fields.js";

/** @import { Request } from "#club" */

/** In milliseconds: how long news stays. An error stays until the next thing is done. */
const NEWS_TIME = 6000;
let noticeTimer = 0;

/** @param {string} words With none, the last notice goes. @param {{ error?: boolean }} [kind] */
export function notify(words, { error = false } = {}) {
  const box = find("#notice");
  clearTimeout(noticeTimer);
  box.replaceChildren();
  if (!words) return;

  const close = make("button", { type: "button", class: "close", "aria-label": text("action.close") });
  close.addEventListener("click", () => notify(""));
  box.append(make("p", error ? { role: "alert" } : {}, words), close);
  if (!error) noticeTimer = setTimeout(() => notify(""), NEWS_TIME);
}

/**
 * A button that sends a request.
 * @param {Request} request
 * @param {string} label
 * @param {Record<string, string>} [attributes]
 */
export function requestButton(request, label, attributes = {}) {
  return make("button", { type: "button", "data-request": JSON.stringify(request), ...attributes }, label);
}

/**
 * A button that does something by name, to a subject.
 * @param {string} action
 * @param {unknown} subject
 * @param {string} label
 * @param {Record<string, string>} [attributes]
 */
export function subjectButton(action, subject, label, attributes = {}) {
  const hooks = { "data-action": action, "data-subject": JSON.stringify(subject) };
  return make("button", { type: "button", ...hooks, ...attributes }, label);
}

/** A name that runs from right to left must not turn what stands round it. @param {string} name */
export const nameOf = (name) => make("bdi", {}, name);

/** @param {string} key The label's. @param {HTMLElement} input */
export const field = (key, input) => make("label", { class: "field" }, text(key), input);

/** @param {string} value @param {string} name */
export const nameInput = (value, name = "name") =>
  make("input", { type: "text", name, maxlength: "60", autocomplete: "off", value });

/** An accent may be typed as a mark of its own, and equal names must be equal. @param {{ value: string }} input */
export const typed = (input) => input.value.normalize();

/** Everything is stored already, so the page simply opens again in the new language. */
export function languageList() {
  const { element, select } = list(text("settings.language"), languages(), language);
  select.addEventListener("change", () => {
    remember({ language: select.value });
    location.reload();
  });
  return element;
}

/** @param {string} fragment @param {string} page */
export const addressOf = (fragment, page) => new URL(`${page}#lang=${language}&${fragment}`, location.href).href;
