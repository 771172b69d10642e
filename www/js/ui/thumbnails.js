// Small pictures of stored games. One table reads each game and paints it, so hidden seeds stay hidden.

import { Table } from "#page";
import { settings } from "../storage/settings.js";
import { make } from "./dom.js";

/** In CSS pixels. */
const SIZE = { width: 104, height: 66 };

export class Thumbnails {
  #canvas = make("canvas");
  table = new Table(this.#canvas);

  constructor() {
    this.table.setSpeed("instant");
    this.table.setLook(settings().ground === "earth", false);
    this.table.resize(SIZE.width, SIZE.height, devicePixelRatio);
  }

  /** @returns {HTMLCanvasElement} What is on the table now. */
  picture() {
    this.table.draw(0);
    const { width, height } = this.#canvas;
    const picture = make("canvas", { width: String(width), height: String(height), "aria-hidden": "true" });
    picture.getContext("2d")?.drawImage(this.#canvas, 0, 0);
    return picture;
  }
}
