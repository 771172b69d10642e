// "More": what the organiser needs now and then.

import { text } from "../i18n/messages.js";
import { ask, button, rows } from "../ui/dialog.js";
import { saveCsv, saveFile, savePicture } from "./files.js";
import { languageList, notify } from "./parts.js";
import { invitePhones } from "./phones.js";

/** @import { ClubView } from "#club" */
/** @import { Desk } from "./desk.js" */

/** @type {Record<string, (desk: Desk, view: ClubView) => unknown>} */
const ACTIONS = {
  print: () => print(),
  picture: savePicture,
  csv: saveCsv,
  file: saveFile,
  phones: invitePhones,
  noPhones: (desk) => desk.send("stopHosting"),
  pairAgain: (desk) => desk.send("pairAgain"),
  moreRounds: (desk, { moreRounds = 0 }) => desk.send({ rounds: moreRounds }),
  fewerRounds: (desk, { fewerRounds = 0 }) => desk.send({ rounds: fewerRounds }),
  tournaments: (desk) => desk.open(""),
  delete(desk) {
    desk.club.delete();
    desk.settle();
    notify(text("club.file.deleted"));
  },
};

/** @param {Desk} desk */
export async function menu(desk) {
  if (!desk.view) return;
  const { phones, canPairAgain, moreRounds, fewerRounds } = desk.view;
  const choices = rows(
    button("print", "club.menu.print"),
    button("picture", "club.menu.picture"),
    button("csv", "club.menu.csv"),
    button("file", "club.menu.file"),
    phones ? button("noPhones", "club.menu.noPhones") : !ONE_FILE && button("phones", "club.menu.phones"),
    canPairAgain && button("pairAgain", "club.menu.pairAgain"),
    Boolean(moreRounds) && button("moreRounds", "club.menu.moreRounds"),
    Boolean(fewerRounds) && button("fewerRounds", "club.menu.fewerRounds"),
    button("tournaments", "club.menu.tournaments"),
    button("delete", "club.menu.delete"),
  );
  const action = await ask({ title: "tool.more", body: [choices, languageList()], kind: "menu" });
  if (desk.view) await ACTIONS[action]?.(desk, desk.view);
}
