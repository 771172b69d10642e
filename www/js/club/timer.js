// The round's clock.

import { findAll, make, setText } from "../browser/dom.js";
import { text } from "../i18n/messages.js";
import { ask, button } from "../ui/dialog.js";
import { now } from "./network.js";
import { field, requestButton } from "./parts.js";

/** @import { ClubView, Timer } from "#club" */

/** @param {Timer} timer */
function timeLeft(timer) {
  if (timer === "off") return "";
  const seconds = "paused" in timer ? timer.paused : timer.until - now();
  if (seconds <= 0) return text("club.timer.up");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {ClubView} view */
export const timerFace = ({ timer }) => make("b", { role: "timer" }, timeLeft(timer));

/** @param {ClubView | undefined} view */
export function showTimeLeft(view) {
  for (const face of findAll("[role=timer]")) setText(face, timeLeft(view?.timer ?? "off"));
}

/** @param {ClubView} view */
export function timerControls(view) {
  if (view.timer === "off") return [button("timer", "club.timer.start")];
  const isPaused = "paused" in view.timer;
  return [
    requestButton("pauseTimer", text(isPaused ? "action.resume" : "action.pause")),
    requestButton("stopTimer", text("club.timer.stop")),
    timerFace(view),
  ];
}

/** @param {import("./desk.js").Desk} desk */
export async function startTimer(desk) {
  const minutes = make("input", { type: "number", name: "minutes", min: "1", value: String(desk.view?.usualMinutes) });
  const action = await ask({
    title: "club.timer.start",
    body: [field("club.timer.minutes", minutes)],
    buttons: [button("cancel", "action.cancel"), button("confirm", "action.start", { class: "primary" })],
  });
  // Rust refuses 0, as it does any other number that is no use.
  if (action === "confirm")
    desk.send({ startTimer: Math.max(0, Math.min(Math.floor(minutes.valueAsNumber) || 0, 9999)) });
}
