// Processing's drawing functions, under their own names. Python has checked their arguments.

import { canvasOperation } from "./blending.js";
import { Canvas, Style } from "./canvas.js";
import * as P from "./constants.js";
import { arc, Path, polygon, roundedBox, sides } from "./path.js";
import { drawInBox } from "./picture.js";
import { Refusal } from "./refusal.js";
import { Shape } from "./shape.js";
import { atPoint, inBox } from "./text.js";

/** @import { Font } from "./fonts.js" */
/** @import { Matrix } from "./path.js" */
/** @import { Picture } from "./picture.js" */
/** @typedef {(...numbers: number[]) => void} Call */

const TURN = 2 * Math.PI;
const MOST_MATRICES = 32; // as in Java

export class Painter extends Canvas {
  #matrices = /** @type {Matrix[]} */ ([]);
  #styles = /** @type {Style[]} */ ([]);
  #shape = new Shape(this, null);
  #tightness = 0;

  // Colours and style.

  /** @param {number | Picture} what */
  background(what) {
    if (typeof what === "number") this.cover(what);
    else if (what.pixelWidth === this.pixelWidth && what.pixelHeight === this.pixelHeight) {
      this.write(what.read());
    } else throw new Refusal("page-background-size");
    if (this.style.blendMode !== P.BLEND) this.blendMode(this.style.blendMode);
  }
  clear() {
    this.background(0);
  }
  /** @type {Call} */
  colorMode(kind, ...tops) {
    this.style.colorMode = this.style.colorMode.changed(kind, tops);
  }
  /** @type {Call} */
  fill(color) {
    this.style.fill = this.style.lastFill = color;
  }
  noFill() {
    this.style.fill = null;
  }
  /** @type {Call} */
  stroke(color) {
    this.style.stroke = color;
  }
  noStroke() {
    this.style.stroke = null;
  }
  /** @type {Call} */
  tint(color) {
    this.style.tint = color;
  }
  noTint() {
    this.style.tint = -1;
  }
  /** @type {Call} */
  strokeWeight(weight) {
    if (weight < 0) throw new Refusal("page-negative");
    this.style.weight = weight;
  }
  /** @type {Call} */
  strokeCap(cap) {
    this.style.cap = cap === P.ROUND ? "round" : cap === P.PROJECT ? "square" : "butt";
  }
  /** @type {Call} */
  strokeJoin(join) {
    this.style.join = join === P.MITER ? "miter" : join === P.ROUND ? "round" : "bevel";
  }
  /** @type {Call} */
  rectMode(mode) {
    this.style.rectMode = mode;
  }
  /** @type {Call} */
  ellipseMode(mode) {
    this.style.ellipseMode = mode;
  }
  /** @type {Call} */
  imageMode(mode) {
    if (![P.CORNER, P.CORNERS, P.CENTER].includes(mode)) throw new Refusal("page-bad-mode");
    this.style.imageMode = mode;
  }
  /** @type {Call} */
  blendMode(mode) {
    this.context.globalCompositeOperation = canvasOperation(mode) ?? "source-over";
    this.style.blendMode = mode;
  }
  /** The other hints are for OpenGL. @type {Call} */
  hint(option) {
    if (Math.abs(option) === P.ENABLE_STROKE_PURE) this.snapsStrokes = option < 0;
  }
  /** @type {Call} */
  clip(a, b, c, d) {
    this.clipTo(roundedBox(sides(this.style.imageMode, a, b, c, d), [0, 0, 0, 0]));
    this.blendMode(this.style.blendMode);
  }
  noClip() {
    this.clipTo(null);
    this.blendMode(this.style.blendMode);
  }
  pushStyle() {
    this.#styles.push(this.style);
    this.style = Object.assign(new Style(), this.style);
  }
  popStyle() {
    const style = this.#styles.pop();
    if (!style) throw new Refusal("page-nothing-pushed");
    this.style = style;
    this.blendMode(style.blendMode);
  }

  // The matrix.

  pushMatrix() {
    if (this.#matrices.length === MOST_MATRICES) throw new Refusal("page-too-many-pushes");
    this.#matrices.push(this.matrix);
  }
  popMatrix() {
    const matrix = this.#matrices.pop();
    if (!matrix) throw new Refusal("page-nothing-pushed");
    this.matrix = matrix;
  }
  push() {
    this.pushMatrix();
    this.pushStyle();
  }
  pop() {
    this.popStyle();
    this.popMatrix();
  }
  /** The arguments are the matrix's two rows. @type {Call} */
  applyMatrix(xx, xy, x, yx, yy, y) {
    const [a, b, c, d, e, f] = this.matrix;
    this.matrix = /** @type {Matrix} */ ([
      a * xx + c * yx,
      b * xx + d * yx,
      a * xy + c * yy,
      b * xy + d * yy,
      a * x + c * y + e,
      b * x + d * y + f,
    ]);
  }
  /** @type {Call} */
  translate(x, y) {
    this.applyMatrix(1, 0, x, 0, 1, y);
  }
  /** @type {Call} */
  rotate(angle) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.applyMatrix(cos, -sin, 0, sin, cos, 0);
  }
  /** @type {Call} */
  scale(x, y = x) {
    this.applyMatrix(x, 0, 0, 0, y, 0);
  }
  /** @type {Call} */
  shearX(angle) {
    this.applyMatrix(1, Math.tan(angle), 0, 0, 1, 0);
  }
  /** @type {Call} */
  shearY(angle) {
    this.applyMatrix(1, 0, 0, Math.tan(angle), 1, 0);
  }
  /** @param {number} x @param {number} y */
  screenX(x, y) {
    return (this.matrix[0] * x + this.matrix[2] * y + this.matrix[4]) / this.density;
  }
  /** @param {number} x @param {number} y */
  screenY(x, y) {
    return (this.matrix[1] * x + this.matrix[3] * y + this.matrix[5]) / this.density;
  }

  // Shapes.

  /** @type {Call} */
  point(x, y) {
    this.segment(x, y, x, y);
  }
  /** @type {Call} */
  line(x1, y1, x2, y2) {
    this.segment(x1, y1, x2, y2);
  }
  /** @type {Call} */
  rect(a, b, c, d, ...radii) {
    const box = sides(this.style.rectMode, a, b, c, d);
    if (radii.length) {
      this.draw(roundedBox(box, radii.length === 1 ? Array(4).fill(radii[0]) : radii));
      return;
    }
    this.fillBox(box);
    if (this.style.stroke === null) return;
    const [left, top, right, bottom] = box;
    this.outline(polygon([left, top, right, top, right, bottom, left, bottom]));
  }
  /** @type {Call} */
  square(x, y, side) {
    this.rect(x, y, side, side);
  }
  /** @type {Call} */
  ellipse(a, b, c, d) {
    this.draw(arc(sides(this.style.ellipseMode, a, b, c, d), 0, TURN).close());
  }
  /** @type {Call} */
  circle(x, y, diameter) {
    this.ellipse(x, y, diameter, diameter);
  }
  /** With no mode, it is filled as a slice and outlined as an open curve. @type {Call} */
  arc(a, b, c, d, start, stop, mode = 0) {
    if (!(stop > start && Number.isFinite(stop - start))) return;
    const box = sides(this.style.ellipseMode, a, b, c, d);
    const open = () => arc(box, start, Math.min(stop - start, TURN));
    const slice = open()
      .to((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
      .close();
    if (mode === P.PIE) this.draw(slice);
    else if (mode === P.CHORD) this.draw(open().close());
    else this.draw(mode === P.OPEN ? open() : slice, open());
  }
  /** @type {Call} */
  triangle(...corners) {
    this.draw(polygon(corners));
  }
  /** @type {Call} */
  quad(...corners) {
    this.draw(polygon(corners));
  }
  /** @type {Call} */
  bezier(x, y, ...others) {
    this.draw(new Path().to(x, y).to(...others));
  }
  /** @type {Call} */
  curve(...numbers) {
    this.beginShape();
    for (let at = 0; at < 8; at += 2) this.curveVertex(numbers[at], numbers[at + 1]);
    this.endShape();
  }
  /** @type {Call} */
  curveTightness(tightness) {
    this.#tightness = tightness;
  }
  /** @type {Call} */
  beginShape(kind = P.POLYGON) {
    this.#shape = new Shape(this, kind);
  }
  /** @type {Call} */
  vertex(x, y) {
    this.#shape.vertex(x, y);
  }
  /** @type {Call} */
  bezierVertex(...numbers) {
    this.#shape.begun.to(...numbers);
  }
  /** @type {Call} */
  quadraticVertex(cx, cy, x, y) {
    this.#shape.begun.quadratic(cx, cy, x, y);
  }
  /** @type {Call} */
  curveVertex(x, y) {
    this.#shape.curveVertex(x, y, this.#tightness);
  }
  beginContour() {
    this.#shape.beginContour();
  }
  endContour() {
    this.#shape.endContour();
  }
  /** @type {Call} */
  endShape(mode = P.OPEN) {
    this.#shape.end(mode === P.CLOSE);
    this.#shape = new Shape(this, null);
  }

  // Images.

  /** The numbers are a position, an optional size, and the optional corners of a crop. @param {Picture} picture @param {number[]} numbers */
  image(picture, ...numbers) {
    const { pixelWidth, pixelHeight, density } = picture;
    const { imageMode, tint } = this.style;
    const [a, b, c, d, ...part] = numbers;
    const [u1 = 0, v1 = 0, u2 = pixelWidth, v2 = pixelHeight] = part.map((it) => it * density);
    const [width, height] = [pixelWidth / density, pixelHeight / density];
    const [x, y] = imageMode === P.CENTER ? [a - (width >> 1), b - (height >> 1)] : [a, b];
    const box = numbers.length > 2 ? sides(imageMode, a, b, c, d) : [x, y, x + width, y + height];
    const source = picture.source(tint | (255 << 24));
    this.transformed(-1, (context) => {
      context.globalAlpha = (tint >>> 24) / 255;
      context.imageSmoothingEnabled = this.isSmooth;
      drawInBox(context, source, [u1, v1, u2 - u1, v2 - v1], box);
      context.globalAlpha = 1;
    });
  }

  // Text.

  /** @param {Font} font @param {number} size */
  textFont(font, size = font.size) {
    this.style.font = font;
    this.textSize(size);
  }
  /** @type {Call} */
  textSize(size) {
    this.style.textSize = Math.max(size, 0.001);
    this.style.font.useAt?.(this.style.textSize);
    this.style.leading = null;
  }
  /** @type {Call} */
  textLeading(leading) {
    this.style.leading = leading;
  }
  /** @type {Call} */
  textAlign(across, down = P.BASELINE) {
    this.style.alignX = across;
    this.style.alignY = down;
  }
  textAscent() {
    return this.style.font.heights(this.style.textSize)[0];
  }
  textDescent() {
    return this.style.font.heights(this.style.textSize)[1];
  }
  /** @param {string} text */
  textWidth(text) {
    const { font, textSize } = this.style;
    return Math.max(...text.split("\n").map((line) => font.width(line, textSize)));
  }
  /** A float has three decimals, and room for a sign. @param {string | number} shown @param {number[]} numbers */
  text(shown, ...numbers) {
    const { style } = this;
    const [a, b, c, d] = numbers;
    const text = typeof shown === "string" ? shown : `${shown < 0 ? "" : " "}${shown.toFixed(3)}`;
    const lines = text.split("\n");
    const placed =
      numbers.length === 4
        ? inBox(style, lines, sides(style.rectMode, a, b, c, d))
        : atPoint(style, lines, a, b);
    const [color, size] = [style.lastFill, style.textSize];
    this.transformed(color, (context) => {
      for (const line of placed) style.font.draw(context, { ...line, size, color });
    });
  }
}
