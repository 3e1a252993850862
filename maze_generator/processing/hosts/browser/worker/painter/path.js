// Outlines, in a sketch's own coordinates.

import { CENTER, CORNER, RADIUS } from "./constants.js";

/** @typedef {[a: number, b: number, c: number, d: number, e: number, f: number]} Matrix */

const { abs, cos, min, sin, PI } = Math;

/** Java moves the ends of a stroke to the middle of a pixel, which keeps thin lines sharp. */
export const snapped = (/** @type {number} */ x) => Math.floor(x + 0.001) + 0.5;

export class Path {
  /** A move or a line has 2 numbers, a curve has 6, and closing the path has none. */
  steps = /** @type {{numbers: number[], isMove?: boolean}[]} */ ([]);

  /** @param {number} x @param {number} y */
  move(x, y) {
    this.steps.push({ numbers: [x, y], isMove: true });
    return this;
  }

  /** A line or a cubic curve. With no start, it is a move. @param {number[]} numbers */
  to(...numbers) {
    this.steps.push({ numbers, isMove: !this.steps.length });
    return this;
  }

  /** @type {(cx: number, cy: number, x: number, y: number) => this} */
  quadratic(cx, cy, x, y) {
    const [x0, y0] = this.steps[this.steps.length - 1].numbers.slice(-2);
    return this.to((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y);
  }

  close() {
    if (this.steps.length) this.steps.push({ numbers: [] });
    return this;
  }

  /**
   * Make it the context's path, in pixels.
   * @param {OffscreenCanvasRenderingContext2D} context @param {Matrix} matrix @param {boolean} snaps
   */
  trace(context, [a, b, c, d, e, f], snaps) {
    let [shiftX, shiftY] = [0, 0];
    context.beginPath();
    for (const { numbers: n, isMove } of this.steps) {
      const last = n.length - 2;
      if (last < 0) {
        context.closePath();
        continue;
      }
      const x = a * n[last] + c * n[last + 1] + e;
      const y = b * n[last] + d * n[last + 1] + f;
      const dx = snaps ? snapped(x) - x : 0;
      const dy = snaps ? snapped(y) - y : 0;
      if (isMove) context.moveTo(x + dx, y + dy);
      else if (!last) context.lineTo(x + dx, y + dy);
      else {
        const [x1, y1] = [a * n[0] + c * n[1] + e + shiftX, b * n[0] + d * n[1] + f + shiftY];
        const [x2, y2] = [a * n[2] + c * n[3] + e + dx, b * n[2] + d * n[3] + f + dy];
        context.bezierCurveTo(x1, y1, x2, y2, x + dx, y + dy);
      }
      shiftX = dx;
      shiftY = dy;
    }
  }
}

/**
 * The left, top, right and bottom that four numbers mean in a mode such as rectMode()'s.
 * @type {(mode: number, a: number, b: number, c: number, d: number) => number[]}
 */
export function sides(mode, a, b, c, d) {
  if (mode === CENTER || mode === RADIUS) {
    const share = mode === CENTER ? 0.5 : 1;
    return [a - abs(c) * share, b - abs(d) * share, a + abs(c) * share, b + abs(d) * share];
  }
  const [x, y] = mode === CORNER ? [a + c, b + d] : [c, d];
  return [min(a, x), min(b, y), Math.max(a, x), Math.max(b, y)];
}

/** @param {number[]} numbers the x and y of each corner */
export function polygon(numbers) {
  const path = new Path();
  for (let at = 0; at < numbers.length; at += 2) path.to(numbers[at], numbers[at + 1]);
  return path.close();
}

/** @param {number[]} box its sides @param {number[]} radii clockwise from the top left */
export function roundedBox([left, top, right, bottom], radii) {
  const [a, b, c, d] = radii.map((radius) => min(radius, (right - left) / 2, (bottom - top) / 2));
  const path = new Path();
  path.to(right - b, top).quadratic(right, top, right, top + b);
  path.to(right, bottom - c).quadratic(right, bottom, right - c, bottom);
  path.to(left + d, bottom).quadratic(left, bottom, left, bottom - d);
  path.to(left, top + a).quadratic(left, top, left + a, top);
  return path.close();
}

/** Part of the ellipse in a box. @param {number[]} box its sides @param {number} start @param {number} sweep */
export function arc([left, top, right, bottom], start, sweep) {
  const [rx, ry] = [(right - left) / 2, (bottom - top) / 2];
  const pieces = Math.max(1, Math.ceil(sweep / (PI / 2) - 1e-6));
  const handle = (4 / 3) * Math.tan(sweep / pieces / 4);
  const point = (/** @type {number} */ piece, /** @type {number} */ along) => {
    const angle = start + (sweep * piece) / pieces;
    const [across, down] = [cos(angle), sin(angle)];
    return [left + rx * (1 + across - along * down), top + ry * (1 + down + along * across)];
  };
  const path = new Path().to(...point(0, 0));
  for (let piece = 1; piece <= pieces; piece++) {
    path.to(...point(piece - 1, handle), ...point(piece, -handle), ...point(piece, 0));
  }
  return path;
}
