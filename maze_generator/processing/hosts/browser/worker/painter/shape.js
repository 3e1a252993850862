// The shape that is built between beginShape() and endShape().

import * as P from "./constants.js";
import { Path, polygon } from "./path.js";
import { Refusal } from "./refusal.js";

/** @import { Canvas } from "./canvas.js" */

/**
 * For each kind, the piece that its nth vertex completes, if any, as indices from the end.
 * @type {Record<number, (n: number) => number[] | false>}
 */
const PIECES = {
  [P.POINTS]: () => [-1, -1],
  [P.LINES]: (n) => n % 2 === 0 && [-2, -1],
  [P.TRIANGLES]: (n) => n % 3 === 0 && [-3, -2, -1],
  [P.TRIANGLE_STRIP]: (n) => n >= 3 && [-2, -1, -3],
  [P.TRIANGLE_FAN]: (n) => n >= 3 && [-n, -2, -1],
  [P.QUAD]: (n) => n % 4 === 0 && [-4, -3, -2, -1],
  [P.QUADS]: (n) => n % 4 === 0 && [-4, -3, -2, -1],
  [P.QUAD_STRIP]: (n) => n >= 4 && n % 2 === 0 && [-4, -2, -1, -3],
};

export class Shape {
  #outer = new Path();
  #path = this.#outer; // or a contour
  #contours = /** @type {Path[]} */ ([]);
  #vertices = /** @type {number[][]} */ ([]);
  #guides = /** @type {number[][]} */ ([]); // the latest points given to curveVertex()

  /** @param {Canvas} canvas @param {number | null} kind null if no shape is begun */
  constructor(canvas, kind) {
    this.canvas = canvas;
    this.kind = kind;
  }

  /** @param {number} x @param {number} y */
  vertex(x, y) {
    this.#guides = [];
    if (this.kind === P.POLYGON) {
      this.#path.to(x, y);
      return;
    }
    const count = this.#vertices.push([x, y]);
    const piece = this.kind !== null && PIECES[this.kind]?.(count);
    if (!piece) return;
    const n = piece.flatMap((index) => this.#vertices[count + index]);
    if (piece.length === 2) this.canvas.segment(n[0], n[1], n[2], n[3]);
    else this.canvas.draw(polygon(n));
  }

  /** The path, for a curve to go on from its last vertex. */
  get begun() {
    if (this.kind !== P.POLYGON || !this.#path.steps.length) throw new Refusal("page-needs-vertex");
    return this.#path;
  }

  /** A Catmull-Rom spline. @param {number} x @param {number} y @param {number} tightness */
  curveVertex(x, y, tightness) {
    if (this.kind !== P.POLYGON) throw new Refusal("page-needs-shape");
    this.#guides = [...this.#guides.slice(-3), [x, y]];
    if (this.#guides.length < 4) return;
    const [before, from, to, after] = this.#guides;
    const pull = (1 - tightness) / 6;
    if (!this.#path.steps.length) this.#path.to(...from);
    const first = from.map((each, axis) => each + pull * (to[axis] - before[axis]));
    const second = to.map((each, axis) => each - pull * (after[axis] - from[axis]));
    this.#path.to(...first, ...second, ...to);
  }

  beginContour() {
    this.#path = new Path();
    this.#contours.push(this.#path);
  }

  endContour() {
    if (this.#path !== this.#outer) this.#path.close();
    this.#path = this.#outer;
  }

  /** @param {boolean} closes */
  end(closes) {
    const path = closes ? this.#outer.close() : this.#outer;
    path.steps = path.steps.concat(...this.#contours.map((contour) => contour.steps));
    if (path.steps.length) this.canvas.draw(path);
  }
}
