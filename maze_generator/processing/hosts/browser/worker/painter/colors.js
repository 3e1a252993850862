// From the numbers of fill(), stroke() and so on to a colour, which is 0xAARRGGBB as a signed integer.

import { HSB, RGB } from "./constants.js";

export const OPAQUE_BITS = 0xff000000 | 0;

const { floor, fround } = Math;

export class ColorMode {
  /** @param {number} kind @param {number[]} tops of the three channels and of the alpha */
  constructor(kind = RGB, tops = [255, 255, 255, 255]) {
    this.kind = kind;
    this.tops = tops;
  }

  /** The colour mode after a call of colorMode(). @param {number} kind @param {number[]} tops */
  changed(kind, tops) {
    const given = tops.length === 1 ? Array(4).fill(tops[0]) : tops;
    return new ColorMode(kind, [...given, ...this.tops.slice(given.length)]);
  }

  /**
   * @param {number[]} numbers from one to four
   * @param {boolean} isWhole whether the first is an integer, which may be a colour already
   */
  color(numbers, isWhole) {
    const [first, second, third] = numbers;
    const alpha = numbers.length % 2 ? 1 : this.#share(numbers[numbers.length - 1], 3);
    if (numbers.length > 2) {
      const shares = [this.#share(first, 0), this.#share(second, 1), this.#share(third, 2)];
      const [red, green, blue] = this.kind === HSB ? fromHsb(shares) : shares;
      return pack(byte(alpha), byte(red), byte(green), byte(blue));
    }
    if (isWhole && (first & OPAQUE_BITS || first > this.tops[0])) {
      return (floor(fround((first >>> 24) * alpha)) << 24) | (first & 0xffffff);
    }
    const gray = byte(this.#share(first, 0));
    return pack(byte(alpha), gray, gray, gray);
  }

  /** @param {number} number @param {number} channel */
  #share(number, channel) {
    const top = this.tops[channel];
    return fround(Math.max(0, Math.min(number, top)) / top);
  }
}

/** @param {number} share */
function byte(share) {
  return fround(share * 255) | 0;
}

/** @param {number[]} shares of hue, saturation and brightness */
function fromHsb([hue, saturation, high]) {
  const turn = fround((hue % 1) * 6);
  const sixth = floor(turn);
  const part = sixth % 2 ? fround(turn - sixth) : fround(1 - (turn - sixth));
  const middle = fround(high * fround(1 - fround(saturation * part)));
  const low = fround(high * fround(1 - saturation));
  const wheel = [high, middle, low, low, middle, high];
  return [wheel[sixth], wheel[(sixth + 4) % 6], wheel[(sixth + 2) % 6]];
}

/** @type {(alpha: number, red: number, green: number, blue: number) => number} */
export const pack = (alpha, red, green, blue) => (alpha << 24) | (red << 16) | (green << 8) | blue;

/** @param {number} color */
export function css(color) {
  return `#${(((color << 8) | (color >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
}

/** Swap red and blue: Processing and a canvas store them in opposite orders. @param {number} color */
export function swapped(color) {
  return (color & 0xff00ff00) | ((color >> 16) & 255) | ((color & 255) << 16);
}

/** Swap red and blue in every pixel, in place. @param {Int32Array<ArrayBuffer>} pixels */
export function swapRedAndBlue(pixels) {
  for (let index = 0; index < pixels.length; index++) pixels[index] = swapped(pixels[index]);
  return pixels;
}
