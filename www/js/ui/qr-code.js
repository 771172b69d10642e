// An address as a QR code.

import { generate } from "lean-qr/nano";
import { make } from "../browser/dom.js";
import { text } from "../i18n/messages.js";

/** @param {string} address @param {string} label A catalogue key. */
export function qrCode(address, label) {
  const canvas = make("canvas", { role: "img", "aria-label": text(label) });
  generate(address).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}
