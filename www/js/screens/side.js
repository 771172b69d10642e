// The sheet beside the board, or under it on a phone. It holds one thing at a time.

import { find, make } from "../dom.js";
import { text } from "../messages.js";

/** @type {AbortController | undefined} */
let shown;

/**
 * @param {string} title
 * @param {Node[]} content
 * @param {Node[]} [controls] They stand in the header, in place of the title on a phone.
 * @returns {AbortSignal} Fires when the sheet closes.
 */
export function openSide(title, content, controls = []) {
  closeSide();
  const closing = new AbortController();
  shown = closing;
  const close = make("button", { type: "button", class: "close", "aria-label": text("action.close") });
  const header = make("header", {}, make("h2", { id: "side-title" }, title), ...controls, close);
  const sheet = make("section", { id: "side", "aria-labelledby": "side-title", tabindex: "-1" }, header, ...content);
  close.addEventListener("click", closeSide);
  find("#game").append(sheet);
  find("#game").classList.add("with-side");
  sheet.focus({ preventScroll: true });
  closing.signal.addEventListener("abort", () => {
    const focused = sheet.contains(document.activeElement);
    sheet.remove();
    find("#game").classList.remove("with-side");
    if (focused) document.dispatchEvent(new Event("focuslost"));
  });
  return closing.signal;
}

export function closeSide() {
  shown?.abort();
}

/**
 * A button that shows a drawing.
 * @param {string} key Its name, in the catalogue.
 * @param {string} path In a box of 24.
 * @param {() => unknown} run
 */
export function iconButton(key, path, run) {
  const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  line.setAttribute("d", path);
  svg.append(line);
  const element = make("button", { type: "button", class: "icon", "aria-label": text(key), title: text(key) }, svg);
  element.addEventListener("click", run);
  return element;
}
