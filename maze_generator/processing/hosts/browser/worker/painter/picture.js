// Images, and what can be done to the pixels of an image or of a canvas.

import { blendColor } from "./blending.js";
import { OPAQUE_BITS, pack, swapRedAndBlue } from "./colors.js";
import { ALPHA, ARGB, OPAQUE, REPLACE, RGB } from "./constants.js";
import { filtered } from "./filters.js";
import { Refusal } from "./refusal.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Area */

// Safari makes no larger canvas.
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16384;

/** A canvas kept in main memory, not on the GPU, so that reading it is quick. @param {number} width @param {number} height */
export function newContext(width, height) {
  checkSize(width, height);
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Refusal("page-bad-size");
  return context;
}

/** @param {number} width @param {number} height */
function checkSize(width, height) {
  const isRight = [width, height].every((side) => side >= 0 && side <= LONGEST_SIDE);
  if (!isRight || width * height > MOST_PIXELS) throw new Refusal("page-bad-size");
}

/** @param {OffscreenCanvasRenderingContext2D} context @param {Area} area */
export function readContext(context, area) {
  if (!area[2] || !area[3]) return new Int32Array(0);
  return swapRedAndBlue(new Int32Array(context.getImageData(...area).data.buffer));
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context @param {Area} area
 * @param {Int32Array<ArrayBuffer>} pixels which this modifies
 */
export function writeContext(context, [x, y, width], pixels) {
  if (!pixels.length) return;
  const bytes = new Uint8ClampedArray(swapRedAndBlue(pixels).buffer);
  context.putImageData(new ImageData(bytes, width), x, y);
}

/**
 * Draw an image between whole coordinates, as Java does.
 * @param {OffscreenCanvasRenderingContext2D} context @param {OffscreenCanvas} source
 * @param {Area} part of the source @param {number[]} box its left, top, right and bottom
 */
export function drawInBox(context, source, part, box) {
  const [left, top, right, bottom] = box.map(Math.trunc);
  context.drawImage(source, ...part, left, top, right - left, bottom - top);
}

/** A PImage. A subclass may keep its pixels elsewhere: see `read`, `write` and `source`. */
export class Picture {
  /** @type {{tint: number, canvas: OffscreenCanvas} | null} */
  #drawn = null;

  /** @param {number} width in pixels @param {number} height @param {number} format */
  constructor(width, height, format) {
    checkSize(width, height);
    this.pixelWidth = width;
    this.pixelHeight = height;
    this.density = 1;
    this.format = format;
    /** @type {Int32Array} */
    this.pixels = new Int32Array(width * height);
  }

  /** @param {ImageBitmap} bitmap */
  static of(bitmap) {
    const picture = new Picture(bitmap.width, bitmap.height, ARGB);
    const context = newContext(bitmap.width, bitmap.height);
    context.drawImage(bitmap, 0, 0);
    picture.pixels = readContext(context, picture.whole);
    if (picture.pixels.every((color) => color >>> 24 === 255)) picture.format = RGB;
    return picture;
  }

  /** @returns {Area} */
  get whole() {
    return [0, 0, this.pixelWidth, this.pixelHeight];
  }

  /** @param {number} color as it is stored */
  #seen(color) {
    if (this.format === ALPHA) return (color << 24) | 0xffffff;
    return this.format === RGB ? color | OPAQUE_BITS : color;
  }

  /**
   * Call `visit` with each pixel's index in the area and in the picture, where it is in both.
   * @param {Area} area @param {(inArea: number, inPicture: number) => void} visit
   */
  #overlap([x, y, width, height], visit) {
    const [left, right] = [Math.max(0, x), Math.min(this.pixelWidth, x + width)];
    for (let row = Math.max(0, y); row < Math.min(this.pixelHeight, y + height); row++) {
      for (let col = left; col < right; col++) {
        visit((row - y) * width + col - x, row * this.pixelWidth + col);
      }
    }
  }

  /** A new array. What lies outside the picture is transparent. @param {Area} area */
  read(area = this.whole) {
    const found = new Int32Array(area[2] * area[3]);
    this.#overlap(area, (to, from) => {
      found[to] = this.#seen(this.pixels[from]);
    });
    return found;
  }

  /** @param {Int32Array} colors @param {Area} area */
  write(colors, area = this.whole) {
    this.#overlap(area, (from, to) => {
      this.pixels[to] = this.format === ALPHA ? colors[from] >>> 24 : colors[from];
    });
    this.changed();
  }

  changed() {
    this.#drawn = null;
  }

  /** Something that a canvas can draw. @param {number} tint white for none */
  source(tint = -1) {
    if (this.#drawn?.tint !== tint) {
      const context = newContext(this.pixelWidth, this.pixelHeight);
      const colors = this.read();
      writeContext(context, this.whole, tint === -1 ? colors : colors.map(tinted(tint)));
      this.#drawn = { tint, canvas: context.canvas };
    }
    return this.#drawn.canvas;
  }

  loadPixels() {}

  updatePixels() {
    this.changed();
  }

  /** @param {number} x @param {number} y */
  colorAt(x, y) {
    return this.read([x, y, 1, 1])[0];
  }

  /** @param {Area | []} given */
  get(...given) {
    const area = given.length ? given : this.whole;
    const [x, y, width, height] = area;
    const isInside =
      x >= 0 && y >= 0 && x + width <= this.pixelWidth && y + height <= this.pixelHeight;
    const part = new Picture(width, height, isInside ? this.format : ARGB);
    part.density = this.density;
    part.write(this.read(area));
    return part;
  }

  /** @param {number} x @param {number} y @param {number | Picture} what */
  set(x, y, what) {
    if (typeof what === "number") this.write(Int32Array.of(what), [x, y, 1, 1]);
    else this.write(what.read(), [x, y, what.pixelWidth, what.pixelHeight]);
  }

  /** @param {Area} area @param {number} width @param {number} height */
  #scaled(area, width, height) {
    if (area[2] === width && area[3] === height) return this.read(area);
    const context = newContext(width, height);
    context.imageSmoothingQuality = "medium";
    context.drawImage(this.source(), ...area, 0, 0, width, height);
    return readContext(context, [0, 0, width, height]);
  }

  /** A side of 0 keeps the aspect ratio. @param {number} width @param {number} height */
  resize(width, height) {
    if (width <= 0 && height <= 0) throw new Refusal("page-bad-size");
    const ratio = this.pixelWidth / this.pixelHeight;
    const across = Math.floor((width || height * ratio) * this.density);
    const down = Math.floor((height || width / ratio) * this.density);
    const colors = this.#scaled(this.whole, across, down);
    [this.pixelWidth, this.pixelHeight] = [across, down];
    this.pixels = new Int32Array(colors.length);
    this.write(colors);
  }

  /** @param {Picture} from @param {number[]} numbers two areas, then the mode */
  blend(from, ...numbers) {
    const area = /** @type {Area} */ (numbers.slice(4, 8));
    if (area[2] <= 0 || area[3] <= 0) return;
    const above = from.#scaled(/** @type {Area} */ (numbers.slice(0, 4)), area[2], area[3]);
    const mode = numbers[8] ?? REPLACE;
    this.write(
      this.read(area).map((below, index) => blendColor(below, above[index], mode)),
      area,
    );
  }

  /** @param {number} kind @param {number} [amount] */
  filter(kind, amount) {
    this.write(filtered(this.read(), this.pixelWidth, kind, amount));
    if (kind === OPAQUE && this.constructor === Picture) this.format = RGB;
  }

  /** The other picture's blue channel becomes this one's opacity. @param {Picture} other */
  mask(other) {
    other.loadPixels();
    const colors = this.read();
    if (other.pixels.length !== colors.length) throw new Refusal("page-mask-size");
    this.format = ARGB;
    this.write(colors.map((color, index) => (other.pixels[index] << 24) | (color & 0xffffff)));
  }
}

/** @param {number} tint @returns {(color: number) => number} */
function tinted(tint) {
  const [alpha, red, green, blue] = [24, 16, 8, 0].map((shift) => ((tint >> shift) & 255) / 255);
  return (c) =>
    pack((c >>> 24) * alpha, ((c >> 16) & 255) * red, ((c >> 8) & 255) * green, (c & 255) * blue);
}
