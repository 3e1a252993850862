// Points and sides. A side is 0 (top), 1 (right), 2 (bottom) or 3 (left).

/** @typedef {[number, number]} Point */

export const SIDES = [0, 1, 2, 3];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(a: Point, b: Point, part: number) => Point} */
export const between = (a, b, part) => [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];

/** @type {(point: Point) => Point} */
export const rounded = ([x, y]) => [Math.round(x), Math.round(y)];

/**
 * How far `to` lies beyond `from`, looking towards a side.
 * @type {(from: Point, to: Point, side: number) => number}
 */
export function lead(from, to, side) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  return [-down, across, down, -across][side];
}

/**
 * The sides that lead nearer to a point: none, one or two, and the main one first.
 * @type {(from: Point, to: Point) => number[]}
 */
export function sidesTowards(from, to) {
  const sides = [1, 3, 0, 2].filter((side) => lead(from, to, side) > 0);
  return sides.sort((a, b) => lead(from, to, b) - lead(from, to, a));
}

/**
 * 0 for a line that is level or upright, up to 1 for a diagonal.
 * @type {(from: Point, to: Point) => number}
 */
export function slant(from, to) {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return Math.min(across, down) / Math.max(across, down);
}

/** @type {(point: Point, a: Point, b: Point) => number} */
export function distanceToSegment(point, a, b) {
  const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
  return distance(point, between(a, b, clamp(along / distance(a, b) ** 2 || 0, 0, 1)));
}
