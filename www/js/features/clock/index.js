// The two clocks, on the players' plates. Rust keeps the time, and this counts it down between its reports.

import { find, make, setAttributes, setText } from "../../ui/dom.js";

/** In milliseconds: less than this is shown as urgent. */
const LOW = 20_000;
const LONGEST_TIMER = 2 ** 30;

/** @param {import("../../app/game.js").Game} game */
export function clock(game) {
  const faces = ["#near", "#far"].map((plate) =>
    find(plate).appendChild(make("span", { class: "clock", role: "timer" })),
  );
  let [ticker, alarm] = [0, 0];
  const tick = () => game.run((table) => table.tick());

  function follow() {
    for (const timer of [ticker, alarm]) clearTimeout(timer);
    const [clocks, read] = [game.table.clocks(), Date.now()];
    for (const face of faces) face.hidden = !clocks;
    if (!clocks) return;
    const [runner, delay = 0] = clocks.running ?? [];
    // The seeds have been hurried, so the next clock starts now.
    if (delay > 0 && !game.table.isBusy()) alarm = setTimeout(tick);
    else if (clocks.alarm) alarm = setTimeout(tick, Math.min(clocks.alarm + 5, LONGEST_TIMER));

    const show = () => {
      const passed = Math.max(Date.now() - read - delay, 0);
      for (const [index, face] of faces.entries()) {
        const left = Math.max(clocks.left[index] - (index === runner ? passed : 0), 0);
        const seconds = Math.ceil(left / 1000);
        setText(face, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
        setAttributes(face, { class: `clock${index === runner ? " running" : ""}${left < LOW ? " low" : ""}` });
        if (index === runner && left > 0) ticker = setTimeout(show, (left % 1000) + 5);
      }
    };
    show();
  }
  game.addEventListener("change", follow);
  // Timers stand still while a phone sleeps.
  document.addEventListener("visibilitychange", () => document.hidden || faces[0].hidden || tick());
  tick();
}
