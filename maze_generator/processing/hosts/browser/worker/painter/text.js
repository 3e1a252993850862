// Where the lines of a text go.

import { BOTTOM, CENTER, RIGHT, TOP } from "./constants.js";

/** @import { Style } from "./canvas.js" */
/** @typedef {{text: string, x: number, y: number}} Placed */

/** @param {Style} style */
function measures({ font, textSize, leading }) {
  const [ascent, descent] = font.heights(textSize);
  return { ascent, descent, leading: leading ?? (ascent + descent) * 1.275 };
}

/** @param {Style} style @returns {number} how much of a line's width lies before its anchor */
function shareBefore({ alignX }) {
  return { [CENTER]: 0.5, [RIGHT]: 1 }[alignX] ?? 0;
}

/** @type {(style: Style, lines: string[], x: number, y: number) => Placed[]} */
export function atPoint(style, lines, x, y) {
  const { ascent, descent, leading } = measures(style);
  const below = leading * (lines.length - 1);
  /** @type {Record<number, number>} */
  const shifts = { [TOP]: ascent, [CENTER]: (ascent - below) / 2, [BOTTOM]: -descent - below };
  const share = shareBefore(style);
  return lines.map((text, row) => ({
    text,
    x: share ? x - share * style.font.width(text, style.textSize) : x,
    y: y + (shifts[style.alignY] ?? 0) + row * leading,
  }));
}

/** Lines that do not fit are left out. @type {(style: Style, lines: string[], box: number[]) => Placed[]} */
export function inBox(style, lines, [left, top, right, bottom]) {
  const { ascent, descent, leading } = measures(style);
  const fits = (/** @type {string} */ text) =>
    style.font.width(text, style.textSize) < right - left;
  const room = Math.max(0, 1 + Math.floor((bottom - top - ascent - descent) / leading));
  const shown = lines.flatMap((line) => wrapped(line, fits)).slice(0, room);
  const x = left + shareBefore(style) * (right - left);
  if (style.alignY === CENTER) return atPoint(style, shown, x, (top + bottom) / 2);
  if (style.alignY === BOTTOM) return atPoint(style, shown, x, bottom);
  return atPoint({ ...style, alignY: TOP }, shown, x, top);
}

/** Break at spaces, and within a word that is too long. @param {string} paragraph @param {(text: string) => boolean} fits */
function wrapped(paragraph, fits) {
  const lines = [""];
  for (const word of paragraph.match(/ *[^ ]+/g) ?? []) {
    if (fits(lines[lines.length - 1] + word)) {
      lines[lines.length - 1] += word;
      continue;
    }
    if (lines[lines.length - 1]) lines.push("");
    for (const letter of word.trimStart()) {
      if (!fits(letter)) return [];
      if (fits(lines[lines.length - 1] + letter)) lines[lines.length - 1] += letter;
      else lines.push(letter);
    }
  }
  return lines;
}
