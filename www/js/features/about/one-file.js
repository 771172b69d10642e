// "Igisoro in one file": the download, and what it cannot do.

import { make } from "../../browser/dom.js";
import { text } from "../../i18n/messages.js";
import { ask } from "../../ui/dialog.js";

export function oneFile() {
  /** @type {Node[]} */
  const body = [make("p", {}, text("file.more")), make("p", {}, text("file.needsWeb"))];
  if (!ONE_FILE) body.push(make("a", { class: "button", href: "igisoro.html", download: "" }, text("file.download")));
  return ask({ title: "file.title", body });
}
