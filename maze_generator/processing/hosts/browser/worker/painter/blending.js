// Processing's blend modes.

import { pack } from "./colors.js";
import * as P from "./constants.js";
import { Refusal } from "./refusal.js";

/** @typedef {(below: number, above: number) => number} Mix of one channel, from 0 to 1 */

const { abs, max, min } = Math;

/** @type {Mix} */
const hardLight = (a, b) => (b < 0.5 ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b));

/**
 * Each mode's arithmetic, and its name on a canvas where a canvas has the same.
 * @type {Record<number, [Mix, GlobalCompositeOperation?]>}
 */
const MODES = {
  [P.REPLACE]: [(_, b) => b],
  [P.BLEND]: [(_, b) => b, "source-over"],
  [P.ADD]: [(a, b) => a + b, "lighter"],
  [P.SUBTRACT]: [(a, b) => a - b],
  [P.LIGHTEST]: [max, "lighten"],
  [P.DARKEST]: [min, "darken"],
  [P.DIFFERENCE]: [(a, b) => abs(a - b), "difference"],
  [P.EXCLUSION]: [(a, b) => a + b - 2 * a * b, "exclusion"],
  [P.MULTIPLY]: [(a, b) => a * b, "multiply"],
  [P.SCREEN]: [(a, b) => a + b - a * b, "screen"],
  [P.OVERLAY]: [(a, b) => hardLight(b, a), "overlay"],
  [P.HARD_LIGHT]: [hardLight, "hard-light"],
  [P.SOFT_LIGHT]: [(a, b) => a * a + 2 * a * b * (1 - a)],
  [P.DODGE]: [(a, b) => min(1, a / (256 / 255 - b)), "color-dodge"],
  [P.BURN]: [(a, b) => 1 - min(1, (1 - a) / (b + 1 / 255)), "color-burn"],
};

/** @param {number} mode */
function find(mode) {
  if (!(mode in MODES)) throw new Refusal("page-bad-mode");
  return MODES[mode];
}

/** Undefined for a mode that must be worked out pixel by pixel. @param {number} mode */
export function canvasOperation(mode) {
  return find(mode)[1];
}

/** @param {number} below @param {number} above @param {number} mode */
export function blendColor(below, above, mode) {
  if (mode === P.REPLACE) return above;
  const [mix] = find(mode);
  const weight = (above >>> 24) / 255;
  const channel = (/** @type {number} */ shift) => {
    const a = ((below >> shift) & 255) / 255;
    const mixed = mix(a, ((above >> shift) & 255) / 255);
    return max(0, min(255, Math.round(255 * (a + (mixed - a) * weight))));
  };
  return pack(min(255, (below >>> 24) + (above >>> 24)), channel(16), channel(8), channel(0));
}
