// "How to play". Each picture is a real position, painted by the same code as the game.

import { Table } from "../igisoro.js";
import { ask, button } from "./dialog.js";
import { make } from "./dom.js";
import { text } from "./messages.js";

const CAPTURE = "position=0,2,0,3,0,0,1,2/2,0,0,4,0,3,0,0/0,0,0,1,0,2,0,3/0,2,0,0,1,0,0,0 s - 0";

/** @type {{ topic: string, link: string, point?: string, lift?: string }[]} */
const STEPS = [
  { topic: "sow", link: "", point: "b2" },
  { topic: "relay", link: "", point: "g2" },
  { topic: "capture", link: CAPTURE, lift: "f2" },
  { topic: "pass", link: `${CAPTURE}&moves=f2p` },
  {
    topic: "reverse",
    link: "position=0,2,0,0,3,0,1,2/2,0,0,0,4,3,0,0/0,3,0,0,1,0,0,0/0,0,2,0,1,0,0,0 s - 0",
    lift: "b2",
  },
  { topic: "win", link: "position=0,1,0,0,1,0,0,1/1,0,0,0,0,1,0,0/4,1,7,0,5,2,6,3/2,8,1,4,3,9,0,4 n - 0" },
];

export async function openHelp() {
  /** @param {string} topic @param {Node[]} picture */
  const section = (topic, ...picture) =>
    make("section", {}, make("h3", {}, text(`help.${topic}.title`)), ...picture, make("p", {}, text(`help.${topic}.text`)));
  const canvases = STEPS.map(() => make("canvas", { "aria-hidden": "true" }));
  const sections = [...STEPS.map(({ topic }, index) => section(topic, canvases[index])), section("tips")];
  // The focus begins at the top, from where the arrow keys scroll.
  sections[0].tabIndex = -1;
  sections[0].autofocus = true;
  ask({ title: "action.help", body: sections, buttons: [button("cancel", "action.close")], kind: "help" });

  for (const [index, canvas] of canvases.entries()) {
    // One picture a frame, so that a slow phone stays responsive.
    await new Promise(requestAnimationFrame);
    if (canvas.isConnected) paint(canvas, STEPS[index]);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {typeof STEPS[number]} step
 */
function paint(canvas, { link, point, lift }) {
  const table = new Table(canvas);
  table.resize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  table.setSpeed("instant");
  table.open(link);
  table.point(point);
  if (lift) table.lift(lift);
  table.draw(0);
  table.free();
}
