// Dialogs and their parts. A dialog is in the page only while it is open.

import { closest, findAll, make } from "./dom.js";
import { text } from "./messages.js";

/**
 * @param {string} action
 * @param {string} key The label, in the catalogue.
 * @param {Record<string, string>} [attributes]
 */
export function button(action, key, attributes = {}) {
  return make("button", { type: "button", "data-action": action, ...attributes }, text(key));
}

/**
 * Shows a dialog until one of its buttons is pressed.
 * @param {{ title: string, body: Node[], buttons: Node[], kind?: string }} parts The title is a catalogue key.
 * @returns {Promise<string>} That button's action, or "cancel" after Escape or a tap outside.
 */
export function ask({ title, body, buttons, kind = "" }) {
  const opener = document.activeElement;
  const dialog = make(
    "dialog",
    { class: kind, "aria-labelledby": "dialog-title" },
    make("h2", { id: "dialog-title" }, text(title)),
    make("div", { class: "body" }, ...body),
    make("footer", {}, ...buttons),
  );
  document.body.append(dialog);
  dialog.showModal();

  return new Promise((resolve) => {
    /** @param {string} action */
    const finish = (action) => {
      if (!dialog.isConnected) return;
      dialog.close();
      dialog.remove();
      if (opener instanceof HTMLElement) opener.focus();
      resolve(action);
    };
    dialog.addEventListener("close", () => finish("cancel"));
    // The backdrop's events come to the dialog itself. A drag that only ends out there is no tap.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    dialog.addEventListener("click", (event) => {
      const action = closest(event.target, "[data-action]")?.dataset.action;
      if (action || (pressedOutside && event.target === dialog)) finish(action ?? "cancel");
    });
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat || !closest(event.target, "input")) return;
      event.preventDefault();
      finish(findAll("footer .primary", dialog)[0]?.dataset.action ?? "cancel");
    });
  });
}

/** @typedef {{ value: string, label: string, more?: string }} Option The label and the line under it are keys. */

/** A titled group of radio buttons. */
export class Radios {
  #inputs;

  /**
   * @param {string} name
   * @param {string} title A catalogue key.
   * @param {Option[]} options
   * @param {string} [kind] "short" sets the options in two columns, and "row" all side by side.
   */
  constructor(name, title, options, kind = "") {
    this.#inputs = options.map(({ value }) => make("input", { type: "radio", name, value }));
    const labels = options.map(({ label, more }, index) => {
      const words = more ? [make("b", {}, text(label)), make("small", {}, text(more))] : [text(label)];
      return make("label", {}, this.#inputs[index], make("span", {}, ...words));
    });
    const list = make("div", { class: `options ${kind}` }, ...labels);
    this.element = make("fieldset", {}, make("legend", {}, text(title)), list);
  }

  /** @returns {string} */
  get value() {
    return this.#inputs.find((input) => input.checked)?.value ?? "";
  }

  set value(value) {
    for (const input of this.#inputs) input.checked = input.value === value;
  }
}
