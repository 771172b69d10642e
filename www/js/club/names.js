// The list of players. Whatever is brought from a spreadsheet becomes one name a line, so the organiser sees what was read.

import { Club } from "#club";
import { make } from "../browser/dom.js";
import { say, sayAll, text } from "../i18n/messages.js";
import { ask, button } from "../ui/dialog.js";
import { filePicker, readFile } from "./files.js";
import { field, notify, typed } from "./parts.js";

/** @param {[number, string[]][]} columns @returns {Promise<number[]>} None if the organiser has left. */
async function chooseColumns(columns) {
  const boxes = columns.map(() => make("input", { type: "checkbox" }));
  const labels = columns.map(([, cells], index) => make("label", {}, boxes[index], `${cells.join(" · ")} …`));
  boxes[0].checked = true;

  const action = await ask({
    title: "club.columns",
    body: [make("p", {}, text("club.columns.more")), make("div", { class: "options" }, ...labels)],
    buttons: [button("cancel", "action.cancel"), button("confirm", "new.apply", { class: "primary" })],
  });
  return action === "confirm" ? columns.filter((_, index) => boxes[index].checked).map(([column]) => column) : [];
}

/** @param {string} content @returns {Promise<import("#club").Names | undefined>} Nothing if it is refused, or the organiser has left. */
async function namesIn(content) {
  const listing = Club.readList(content);
  if ("names" in listing) return listing.names;
  if ("refusal" in listing) {
    notify(say(listing.refusal), { error: true });
    return undefined;
  }
  const columns = await chooseColumns(listing.columns);
  return columns.length ? Club.readColumns(content, Uint32Array.from(columns)) : undefined;
}

/** @param {string} kept What it holds at first. */
export function namesField(kept) {
  const area = make(
    "textarea",
    { name: "players", rows: "14", spellcheck: "false", "aria-describedby": "count" },
    kept,
  );
  const count = make("p", { id: "count", "aria-live": "polite" });

  /** @param {import("#club").Names} list */
  function write({ names, notes }) {
    notify(sayAll(notes));
    // In quotes, a name with a comma is not taken for two columns.
    area.value = names.map((name) => (/[,;|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join("\n");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Asks for the columns, if that is needed. @returns {Promise<boolean>} Whether the list can be used. */
  async function settle() {
    return "names" in Club.readList(typed(area)) || rewrite();
  }

  /** Puts the names that were read in the place of what they were read from. */
  async function rewrite() {
    const read = await namesIn(typed(area));
    if (read) write(read);
    return Boolean(read);
  }

  /** The file's names are added to any that are there. @param {File} file */
  async function bring(file) {
    const content = await readFile(file);
    if (content === undefined) return;
    const brought = await namesIn(content.normalize());
    if (!brought) return;
    if (!brought.names.length) return notify(text("club.refusal.noNames"), { error: true });

    const known = await namesIn(typed(area));
    if (known) write({ names: [...known.names, ...brought.names], notes: [...known.notes, ...brought.notes] });
  }

  function afterPaste() {
    const listing = Club.readList(typed(area));
    if (!("names" in listing) || listing.names.notes.length) rewrite();
  }
  area.addEventListener("paste", () => setTimeout(afterPaste));

  const picker = filePicker("club.form.bring", "list", bring);
  const under = make("div", { class: "buttons" }, count, ...picker);
  return { element: make("div", { class: "group" }, field("club.form.players", area), under), area, count, settle };
}
