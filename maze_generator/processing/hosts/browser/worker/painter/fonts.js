// Fonts: the browser's, those of the sketch's files, and Processing's own format, .vlw.

import { ALPHA } from "./constants.js";
import { drawInBox, newContext, Picture } from "./picture.js";

/**
 * @typedef {object} Font
 * @property {number} size at which it was made
 * @property {(size: number) => void} [useAt]
 * @property {(size: number) => number[]} heights its ascent and its descent
 * @property {(text: string, size: number) => number} width
 * @property {(context: OffscreenCanvasRenderingContext2D, line: Line) => void} draw
 */
/** @typedef {{text: string, x: number, y: number, size: number, color: number}} Line */

export const DEFAULT_FAMILY = "Processing Sans Pro";

/** Java's names for whatever fonts a system has. @type {Record<string, string>} */
export const GENERIC = { Serif: "serif", SansSerif: "sans-serif", Monospaced: "monospace" };

const ruler = newContext(1, 1);
const UNJOINED = /^[ -\u02ff\u2010-\u2bff]*$/; // letters that are drawn alike wherever they stand
const REFERENCE_SIZE = 256; // Chromium measures a larger text less exactly

/** @implements {Font} */
export class OutlineFont {
  #extents = /** @type {number[] | null} */ (null);
  #advances = /** @type {Map<string, number>} */ (new Map()); // at size 1
  #isKerned = false;

  /** @param {string} name a family, then perhaps "Bold" or "Italic" @param {number} size */
  constructor(name, size) {
    const styled = /^(.+?)(?:[ .-](bold)? ?(italic)?)?$/i.exec(name) ?? [];
    const [, family = name, bold = "", italic = ""] = styled;
    this.style = `${italic} ${bold}`;
    this.families = `${GENERIC[family] ?? JSON.stringify(family)}, sans-serif`;
    this.size = size;
  }

  /** Processing kerns a font once it has been used at another size than its own. @param {number} size */
  useAt(size) {
    this.size ||= size;
    if (size !== this.size && !this.#isKerned) {
      this.#isKerned = true;
      this.#advances.clear();
    }
  }

  /** @param {OffscreenCanvasRenderingContext2D} context @param {number} size */
  #on(context, size) {
    context.font = `${this.style} ${size}px ${this.families}`;
    context.textRendering = "geometricPrecision";
    context.fontKerning = this.#isKerned ? "normal" : "none";
    return context;
  }

  /** Ascent and descent, measured on "d" and "p", in whole pixels at the font's own size. @param {number} size */
  heights(size) {
    if (!this.#extents) {
      this.useAt(size);
      const box = this.#on(ruler, REFERENCE_SIZE).measureText("dp");
      const exact = [box.actualBoundingBoxAscent, box.actualBoundingBoxDescent];
      this.#extents = exact.map((extent) => Math.round((extent * this.size) / REFERENCE_SIZE));
    }
    return this.#extents.map((extent) => (extent * size) / this.size);
  }

  /** @param {string} text @param {number} size */
  width(text, size) {
    return this.#on(ruler, size).measureText(text).width;
  }

  /**
   * Processing rounds a line's start, and Java puts each upright letter on a whole pixel.
   * @param {OffscreenCanvasRenderingContext2D} context @param {Line} line
   */
  draw(context, { text, x, y, size }) {
    [x, y] = [Math.trunc(x + 0.5), Math.trunc(y + 0.5)];
    const { a, b, c, e } = this.#on(context, size).getTransform();
    if (b || c || !UNJOINED.test(text)) return context.fillText(text, x, y);
    for (let at = 0; at < text.length; at++) {
      context.fillText(text[at], (Math.round(a * x + e) - e) / a, y);
      x += size * this.#advance(text.slice(at, at + 2));
    }
  }

  /** The distance from the start of one letter to the start of the next. @param {string} pair */
  #advance(pair) {
    const width = (/** @type {string} */ text) => this.width(text, REFERENCE_SIZE) / REFERENCE_SIZE;
    const known = this.#advances.get(pair) ?? width(pair) - width(pair.slice(1));
    this.#advances.set(pair, known);
    return known;
  }
}

/**
 * A .vlw file is big-endian integers: six for the font and seven for each glyph. The glyphs'
 * opacities follow, a byte each.
 * @implements {Font}
 */
export class BitmapFont {
  /** @type {Map<string, {picture: Picture, advance: number, top: number, left: number}>} */
  #glyphs = new Map();

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const integers = (/** @type {number} */ start) =>
      [0, 1, 2, 3, 4, 5].map((index) => view.getInt32(start + 4 * index));
    const [count, , size, , ascent, descent] = integers(0);
    this.size = size;
    this.extents = [ascent, descent];
    for (let index = 0, start = 24 + 28 * count; index < count; index++) {
      const [code, height, width, advance, top, left] = integers(24 + 28 * index);
      const picture = new Picture(width, height, ALPHA);
      picture.pixels.set(bytes.subarray(start, start + width * height));
      start += width * height;
      this.#glyphs.set(String.fromCharCode(code), { picture, advance, top, left });
    }
  }

  /** @param {number} size */
  heights(size) {
    return this.extents.map((extent) => (extent * size) / this.size);
  }

  /** A space is as wide as an i. @param {string} text @param {number} size */
  width(text, size) {
    const advances = [...text.replaceAll(" ", "i")].map((it) => this.#glyphs.get(it)?.advance ?? 0);
    return (advances.reduce((sum, advance) => sum + advance, 0) * size) / this.size;
  }

  /** @param {OffscreenCanvasRenderingContext2D} context @param {Line} line */
  draw(context, { text, x, y, size, color }) {
    const scale = size / this.size;
    for (const letter of text) {
      const glyph = this.#glyphs.get(letter);
      if (glyph) {
        const { picture, top, left } = glyph;
        const [x1, y1] = [x + left * scale, y - top * scale];
        const box = [x1, y1, x1 + picture.pixelWidth * scale, y1 + picture.pixelHeight * scale];
        drawInBox(context, picture.source(color), picture.whole, box);
      }
      x += this.width(letter, size);
    }
  }
}

/** Processing creates its default font at the first size that is used. @returns {Font} */
export function defaultFont() {
  return new OutlineFont(DEFAULT_FAMILY, 0);
}

/** @param {string} family @param {Uint8Array<ArrayBuffer>} bytes of a TrueType or OpenType file */
export async function addFont(family, bytes) {
  const face = new FontFace(family, bytes, { featureSettings: '"liga" 0' });
  self.fonts.add(await face.load());
}
