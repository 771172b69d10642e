// What comes in and goes out as a file: a tournament, and its standings for a spreadsheet or as a picture.

import { Club } from "#club";
import { make } from "../browser/dom.js";
import { decode, download, fileName } from "../browser/own-files.js";
import { say, text } from "../i18n/messages.js";
import { control } from "../ui/dialog.js";
import { notify } from "./parts.js";
import { paintStandings } from "./picture.js";

/** @import { ClubView } from "#club" */
/** @import { Desk } from "./desk.js" */

const MEGABYTE = 2 ** 20;
const HEADINGS = ["club.place", "club.name", "club.points", "club.opponents", "club.mutual"];

/**
 * A button that asks for a file, and its hidden input.
 * @param {string} key The button's label.
 * @param {string} name The input's.
 * @param {(file: File) => unknown} take
 */
export function filePicker(key, name, take) {
  const input = make("input", { type: "file", name, hidden: "" });
  input.addEventListener("change", async () => {
    for (const file of input.files ?? []) await take(file);
    // Or the same file could not be chosen again.
    input.value = "";
  });
  return [control(key, () => input.click()), input];
}

/** @param {File} file @returns {Promise<string | undefined>} Nothing if it is refused. */
export async function readFile(file) {
  const content = file.size > Club.limit() ? undefined : await decode(file).catch(() => undefined);
  if (content === undefined) notify(text("club.refusal.file", { limit: Club.limit() / MEGABYTE }), { error: true });
  return content;
}

/** @param {Desk} desk @param {File} file */
export async function openFile(desk, file) {
  const content = await readFile(file);
  if (content === undefined) return;

  const result = desk.club.import(content);
  desk.round = 0;
  desk.settle("Err" in result ? result.Err : undefined);
  if ("Ok" in result && result.Ok) notify(say(result.Ok));
}

/** @param {ClubView} view */
function nameFor({ title, rounds }) {
  return fileName([say(title), new Date().toISOString().slice(0, 10), text("club.round", { round: rounds })]);
}

/** @param {Desk} desk @param {ClubView} view */
export const saveFile = (desk, view) => download(`${nameFor(view)}.json`, desk.club.file());

/** @param {Desk} desk @param {ClubView} view */
export function saveCsv(desk, view) {
  download(`${nameFor(view)}.csv`, desk.club.csv(HEADINGS.map((key) => text(key))));
}

/** @param {Desk} _ @param {ClubView} view */
export function savePicture(_, view) {
  paintStandings(view).toBlob((picture) => picture && download(`${nameFor(view)}.png`, picture));
}
