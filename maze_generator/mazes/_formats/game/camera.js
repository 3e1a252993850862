// Which part of the maze the canvas shows, and how big.
// In the maze, [col, row] is the centre of a cell. On the screen, points are in CSS pixels.

/** @import { Point } from "./geometry.js" */
import { between, clamp, distance } from "./geometry.js";

// The side of a cell, in CSS pixels.
const SMALLEST = 14; // a maze that would be any smaller opens close up
const CLOSE_UP = 28;
const BIGGEST = 80;

const MARGIN = 0.1; // cells, for the outer wall
const LAG = 90; // milliseconds for the camera to cover two thirds of its distance to the arrow

export class Camera {
  /** @type {number | undefined} */
  #chosenSize;
  /** @type {Point} */
  #centre = [0, 0];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} cols
   * @param {number} rows
   */
  constructor(canvas, cols, rows) {
    this.canvas = canvas;
    this.cols = cols;
    this.rows = rows;
    this.density = devicePixelRatio;
    this.overview = false; // show the whole maze, whatever the zoom
    this.following = true; // until the player looks elsewhere
  }

  /** Give the canvas one pixel for each of the screen's. That clears it. */
  resize() {
    const box = this.canvas.getBoundingClientRect();
    this.density = devicePixelRatio;
    this.canvas.width = Math.round(box.width * this.density);
    this.canvas.height = Math.round(box.height * this.density);
    this.lookAt(this.#centre);
  }

  /** The size of a cell at which all the maze shows. */
  get #wholeSize() {
    const { width, height } = this.canvas;
    const fit = Math.min(width / (this.cols + 2 * MARGIN), height / (this.rows + 2 * MARGIN));
    return Math.min(fit / this.density, BIGGEST);
  }

  get #size() {
    const whole = this.#wholeSize;
    const usual = whole < SMALLEST ? CLOSE_UP : whole;
    return this.overview ? whole : clamp(this.#chosenSize ?? usual, whole, BIGGEST);
  }

  get isZoomed() {
    return this.#size > this.#wholeSize;
  }

  get needsZoom() {
    return this.isZoomed || this.#wholeSize < CLOSE_UP;
  }

  /** The side of a cell, in a whole number of the canvas's pixels, so that walls are sharp. */
  get w() {
    return Math.max(1, Math.floor(this.#size * this.density));
  }

  /** @returns {Point} the maze's top left corner, in the canvas's pixels */
  get corner() {
    const [col, row] = this.#centre;
    const { width, height } = this.canvas;
    const { w } = this;
    return [Math.floor(width / 2 - (col + 0.5) * w), Math.floor(height / 2 - (row + 0.5) * w)];
  }

  /** @returns {[Point, Point]} the top left and the bottom right of what shows */
  get view() {
    const { width, height } = this.canvas;
    return [this.toMaze([0, 0]), this.toMaze([width / this.density, height / this.density])];
  }

  /** @type {(point: Point) => Point} */
  toMaze([x, y]) {
    const { w, density, corner } = this;
    return [(x * density - corner[0]) / w - 0.5, (y * density - corner[1]) / w - 0.5];
  }

  /**
   * Limit the view's centre so that no screen space is wasted; while panning, only to the maze.
   * @type {(point: Point) => Point}
   */
  #inBounds([col, row]) {
    const isDragged = this.isZoomed && !this.following;
    /** @type {(at: number, cells: number, pixels: number) => number} */
    const along = (at, cells, pixels) => {
      const [middle, hidden] = [(cells - 1) / 2, (cells - pixels / this.w) / 2 + MARGIN];
      const play = isDragged ? middle : Math.max(0, hidden);
      return clamp(at, middle - play, middle + play);
    };
    return [along(col, this.cols, this.canvas.width), along(row, this.rows, this.canvas.height)];
  }

  /** @param {Point} point */
  lookAt(point) {
    this.#centre = this.#inBounds(point);
  }

  /** @type {(arrow: Point, elapsed: number) => void} */
  follow(arrow, elapsed) {
    if (!this.following) return;
    const target = this.#inBounds(arrow);
    const arrived = distance(this.#centre, target) * this.w < 1;
    this.lookAt(arrived ? target : between(target, this.#centre, Math.exp(-elapsed / LAG)));
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#chosenSize = this.#size * factor;
    this.overview = false;
    this.lookAt(this.#centre);
  }

  /** @param {Point} arrow Go from all the maze to a close-up of the arrow, or back. */
  toggleZoom(arrow) {
    this.zoom(this.isZoomed ? 0 : CLOSE_UP / this.#size);
    this.following = true;
    this.lookAt(arrow);
  }

  /**
   * Zoom, and bring what was under one point of the screen under another.
   * @type {(factor: number, from: Point, to: Point) => void}
   */
  drag(factor, from, to) {
    const held = this.toMaze(from);
    this.following = false;
    this.zoom(factor);
    const found = this.toMaze(to);
    this.lookAt([this.#centre[0] + held[0] - found[0], this.#centre[1] + held[1] - found[1]]);
  }
}
