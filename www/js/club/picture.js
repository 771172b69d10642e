// The standings as a picture, to send to a group.

import { make } from "../browser/dom.js";
import { say, text } from "../i18n/messages.js";

/** @import { ClubView, StandingRow } from "#club" */

/** In pixels. */
const COLUMN = 620;
const ROW = 44;
const NOTE = 28;
const MARGIN = 40;
const TOP = 170;
/** A long list has more columns, and beyond this many, longer ones. */
const USUAL_ROWS = 20;
const MOST_COLUMNS = 5;

/** For standings in which no name can be pressed. @param {StandingRow} row */
export const taggedName = ({ name, presence }) =>
  presence === "left" ? `${name} · ${text("club.presence.left")}` : name;

/** @param {ClubView} view @returns {string[]} Why those with equal points stand as they do, and any points for no game. */
export const footnotes = ({ credits }) => [text("club.standings.ties"), ...credits.map(say)];

/** @param {ClubView} view */
export function paintStandings(view) {
  const { title, headline, standings } = view;
  const notes = footnotes(view);
  const columns = Math.min(Math.ceil(standings.length / USUAL_ROWS) || 1, MOST_COLUMNS);
  const rows = Math.ceil(standings.length / columns);
  const width = columns * (COLUMN + MARGIN) + MARGIN;
  const bottom = TOP + rows * ROW;
  const canvas = make("canvas", { width: String(width), height: String(bottom + notes.length * NOTE + MARGIN) });
  const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /**
   * @param {string} words
   * @param {string} font
   * @param {CanvasTextAlign} textAlign
   * @param {[x: number, y: number, room: number]} place
   */
  function write(words, font, textAlign, place) {
    Object.assign(brush, { font: `${font} system-ui, sans-serif`, textAlign, fillStyle: "#2b1a10" });
    brush.fillText(words, ...place);
  }

  brush.fillStyle = "#f6eddd";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.fillStyle = "#a5301c";
  brush.fillRect(0, 0, canvas.width, 14);
  brush.textBaseline = "middle";
  write(say(title), "bold 40px", "left", [MARGIN, 70, width - 2 * MARGIN]);
  write(say(headline), "28px", "left", [MARGIN, 122, width - 2 * MARGIN]);

  for (const [index, row] of standings.entries()) {
    const { place, written, opponents } = row;
    const left = MARGIN + Math.floor(index / rows) * (COLUMN + MARGIN);
    const top = TOP + (index % rows) * ROW;
    brush.fillStyle = place === 1 ? "#ffd45e" : "#fffaf0";
    brush.fillRect(left, top, COLUMN, ROW - 4);

    const middle = top + ROW / 2 - 2;
    write(String(place), "24px", "right", [left + 56, middle, 50]);
    write(taggedName(row), "24px", "left", [left + 76, middle, COLUMN - 230]);
    write(written, "bold 24px", "right", [left + COLUMN - 80, middle, 66]);
    write(`(${opponents})`, "18px", "right", [left + COLUMN - 12, middle, 60]);
  }
  for (const [index, note] of notes.entries()) {
    write(note, "16px", "left", [MARGIN, bottom + (index + 1) * NOTE, width - 2 * MARGIN]);
  }
  return canvas;
}
