// What filter() does to an array of pixels.

import { OPAQUE_BITS, pack } from "./colors.js";
import * as P from "./constants.js";
import { Refusal } from "./refusal.js";

/** @param {number} color 256 times its grey */
function lightness(color) {
  return 77 * ((color >> 16) & 255) + 151 * ((color >> 8) & 255) + 28 * (color & 255);
}

/**
 * @param {Int32Array} pixels @param {number} width
 * @param {number} kind @param {number} [amount]
 * @returns {Int32Array}
 */
export function filtered(pixels, width, kind, amount) {
  if (kind === P.BLUR) return blurred(pixels, width, amount ?? 1);
  if (kind === P.THRESHOLD) {
    const least = Math.floor((amount ?? 0.5) * 255);
    return pixels.map((color) => {
      const brightest = Math.max((color >> 16) & 255, (color >> 8) & 255, color & 255);
      return brightest < least ? color & OPAQUE_BITS : color | 0xffffff;
    });
  }
  if (kind === P.POSTERIZE) {
    const levels = Math.floor(amount ?? 0);
    if (levels < 2 || levels > 255) throw new Refusal("page-posterize");
    const level = (/** @type {number} */ bits) =>
      ((((bits & 255) * levels) >> 8) * 255) / (levels - 1);
    return pixels.map((c) => pack(c >>> 24, level(c >> 16), level(c >> 8), level(c)));
  }
  if (amount !== undefined) throw new Refusal("page-bad-mode");
  switch (kind) {
    case P.GRAY:
      return pixels.map((color) => (color & OPAQUE_BITS) | ((lightness(color) >> 8) * 0x010101));
    case P.INVERT:
      return pixels.map((color) => color ^ 0xffffff);
    case P.OPAQUE:
      return pixels.map((color) => color | OPAQUE_BITS);
    case P.ERODE:
    case P.DILATE:
      return spread(pixels, width, kind === P.DILATE ? 1 : -1);
  }
  throw new Refusal("page-bad-mode");
}

/**
 * Each pixel takes the colour of the lightest of its neighbours or, at -1, of the darkest.
 * @param {Int32Array} pixels @param {number} width @param {1 | -1} sign
 */
function spread(pixels, width, sign) {
  return pixels.map((color, index) => {
    const x = index % width;
    const beside = [x ? index - 1 : index, x + 1 < width ? index + 1 : index];
    let best = color;
    for (const place of [...beside, index - width, index + width]) {
      const other = pixels[place] ?? color;
      if (sign * lightness(other) > sign * lightness(best)) best = other;
    }
    return best;
  });
}

/** @param {Int32Array} pixels @param {number} width @param {number} amount */
function blurred(pixels, width, amount) {
  const height = pixels.length / width;
  const radius = Math.max(1, Math.floor(Math.min(3.5 * amount, width / 2, height / 2, 248)));
  return blurredAndTurned(blurredAndTurned(pixels, width, radius), height, radius);
}

/**
 * Blur along the rows, and swap rows with columns. A pixel's weight is the square of how far it
 * lies within the radius.
 * @param {Int32Array} pixels @param {number} width @param {number} radius
 */
function blurredAndTurned(pixels, width, radius) {
  const height = pixels.length / width;
  const result = new Int32Array(pixels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let [alpha, red, green, blue, total] = [0, 0, 0, 0, 0];
      for (let at = Math.max(0, x - radius + 1); at < Math.min(width, x + radius); at++) {
        const color = pixels[y * width + at];
        const weight = (radius - Math.abs(at - x)) ** 2;
        alpha += weight * (color >>> 24);
        red += weight * ((color >> 16) & 255);
        green += weight * ((color >> 8) & 255);
        blue += weight * (color & 255);
        total += weight;
      }
      result[x * height + y] = pack(alpha / total, red / total, green / total, blue / total);
    }
  }
  return result;
}
