// The board as a picture, with a sentence under it and the site's name.

import { Canvas } from "#page";
import { make } from "../../browser/dom.js";
import { download } from "../../browser/own-files.js";
import { say, text } from "../../i18n/messages.js";
import { settings } from "../../storage/settings.js";
import { isCancelled } from "../../ui/sharing.js";

/** @import { Game } from "../../game/game.js" */

/** In CSS pixels. */
const WIDTH = 600;
/** With one line of words. */
const HEIGHT = 500;
const LINE_HEIGHT = 28;
const MARGIN = 12;
const BOARD_WIDTH = WIDTH - 2 * MARGIN;
const BOARD_HEIGHT = 404;
/** The picture's pixels to each CSS pixel. */
const SCALE = 2;
const FONT = "700 22px system-ui, sans-serif";

/**
 * Breaks a sentence into lines as wide as the board: between words, and inside a word that is too long for one.
 * @param {CanvasRenderingContext2D} context
 * @param {string} sentence
 */
function wrap(context, sentence) {
  context.font = FONT;
  const fits = (/** @type {string} */ line) => context.measureText(line.trim()).width <= BOARD_WIDTH;
  const pieces = sentence.split(" ").flatMap((word) => (fits(word) ? [`${word} `] : [...word, " "]));

  const lines = [""];
  for (const piece of pieces) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** @param {CanvasRenderingContext2D} context @param {Game} game */
function paintBoard(context, game) {
  const board = make("canvas");
  const painter = new Canvas(board);
  painter.setGround(settings().ground);
  painter.resize(BOARD_WIDTH, BOARD_HEIGHT, SCALE);
  game.table.drawPicture(painter);
  context.drawImage(board, MARGIN, MARGIN, BOARD_WIDTH, BOARD_HEIGHT);
  // This also empties its canvas.
  painter.free();
}

/** @param {CanvasRenderingContext2D} context @param {Game} game @param {string} sentence */
function compose(context, game, sentence) {
  const lines = wrap(context, sentence);
  const height = HEIGHT + (lines.length - 1) * LINE_HEIGHT;
  context.canvas.width = SCALE * WIDTH;
  context.canvas.height = SCALE * height;

  context.scale(SCALE, SCALE);
  context.fillStyle = "#f6eddd";
  context.fillRect(0, 0, WIDTH, height);
  paintBoard(context, game);

  context.textAlign = "center";
  context.fillStyle = "#2b1a10";
  context.font = FONT;
  for (const [index, line] of lines.entries()) context.fillText(line, WIDTH / 2, HEIGHT - 50 + index * LINE_HEIGHT);

  const site = `${location.host}${location.pathname}`.replace(/\/$/, "");
  context.fillStyle = "#6b5442";
  context.font = "15px system-ui, sans-serif";
  context.fillText(`${text("title")} · ${site}`, WIDTH / 2, height - 22, BOARD_WIDTH);
}

/** @param {Game} game @returns {{ canvas: HTMLCanvasElement, send: () => Promise<void> }} */
export function picture(game) {
  // The picture shows the end of the turn, and so must the page.
  game.run((table) => table.hurry());
  const sentence = say(game.table.sentence(game.view.verdict ? "game" : "position"));
  const canvas = make("canvas", { role: "img", "aria-label": sentence });
  const context = canvas.getContext("2d");
  if (context) compose(context, game, sentence);

  // Made beforehand, since a share sheet opens only straight after a tap.
  /** @type {Promise<Blob | null>} */
  const made = new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  async function send() {
    const file = new File([(await made) ?? ""], "igisoro.jpg", { type: "image/jpeg" });
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (!isCancelled(error)) download(file.name, file);
    }
  }
  return { canvas, send };
}
