// Recognise the gesture of one finger or the mouse, from press to release. Points are on the screen.
//
//   tap     go there, or one cell that way
//   hold    keep going that way; on arrival, it becomes a trace
//   trace   from the arrow: it follows
//   swipe   from anywhere else: it runs in that direction
//
// A finger does nothing as it lands: it may be any of these, or half of a pinch.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Game } from "./rules.js" */
import { between, distance, rounded, sidesTowards, slant } from "./geometry.js";
import { FIRST_WAIT, PACE } from "./rules.js";
import { Trace } from "./trace.js";

// In CSS pixels.
const TREMOR = 8; // a finger that moves less than this is still
const FINGERTIP = 22; // a finger this close to the arrow counts as touching it
const SWIPE = 24;
const SWIPE_TURN = 30;

// In milliseconds.
const HOLD = 400;
const PINCH = 500; // from the first finger to the second

export class Gesture {
  /** @type {"undecided" | "hold" | "swipe" | Trace} */
  #kind = "undecided";
  /** @type {Point} it trails the finger on a leash, and a tremor never pulls that tight */
  #anchor;
  /** @type {Point} where the finger last went on purpose */
  #point;
  /** @type {{from: Point, side: number}} */
  #swipe;
  /** The time at which a held finger next moves the arrow. */
  #due;

  /**
   * @param {Game} game
   * @param {Camera} camera
   * @param {Point} start
   * @param {boolean} isMouse
   */
  constructor(game, camera, start, isMouse) {
    this.game = game;
    this.camera = camera;
    this.isMouse = isMouse;
    this.start = this.#anchor = this.#point = start;
    this.startTime = performance.now();
    this.movesBefore = game.moves;
    this.#swipe = { from: start, side: -1 };
    this.#due = this.startTime + (isMouse ? FIRST_WAIT : HOLD);
    const pressed = camera.toMaze(start);
    const reach = isMouse ? 0 : (FINGERTIP * camera.density) / camera.w;
    this.isOnArrow =
      distance(game.place, rounded(pressed)) === 0 || distance(game.place, pressed) < reach;
    if (isMouse && !this.isOnArrow) this.#hold();
  }

  /** Whether it points at cells, which must then stay where they are on the screen. */
  get holdsTheView() {
    return this.#kind !== "swipe";
  }

  get isClickOnArrow() {
    return this.isMouse && this.isOnArrow && !this.#hasMoved && !this.#hasTravelled;
  }

  get #hasMoved() {
    return this.game.moves !== this.movesBefore;
  }

  get #hasTravelled() {
    return distance(this.start, this.#point) >= SWIPE;
  }

  /** @param {Point} point */
  moveTo(point) {
    const pull = distance(point, this.#anchor);
    if (pull <= TREMOR) return;
    this.#anchor = between(point, this.#anchor, TREMOR / pull);
    this.#point = point;
    if (this.#kind === "undecided") {
      this.#due = performance.now() + HOLD;
      if (this.isOnArrow) this.#kind = new Trace(this.game, this.camera.toMaze(this.start));
      else if (this.#hasTravelled) this.#kind = "swipe";
    }
    if (this.#kind instanceof Trace) this.#kind.extend(this.camera.toMaze(point));
    else if (this.#kind === "swipe") this.#swipeOn();
    else if (this.#kind === "hold") this.#arrive();
  }

  /** @param {number} now */
  tick(now) {
    const isStill = this.#kind === "hold" || (this.#kind === "undecided" && !this.isOnArrow);
    if (!isStill || now < this.#due) return;
    this.#due = now + PACE;
    this.#hold();
  }

  release() {
    if (this.isMouse || this.#hasMoved || this.#kind === "swipe" || this.#kind === "hold") return;
    if (!this.#hasTravelled) {
      this.#point = this.start; // a finger rolls as it lifts
      this.#hold();
    } else if (this.#kind instanceof Trace && this.#kind.isStraight) {
      this.#swipeOn(); // a flick from the arrow, shorter than a cell
    }
  }

  /** A second finger has landed. What the first did just before was the start of a pinch. */
  becomePinch() {
    const isFresh = performance.now() - this.startTime < PINCH;
    if (isFresh && this.#hasMoved && !this.game.over) this.game.rewind(this.movesBefore);
  }

  /** Go to the finger, or else one cell towards it. */
  #hold() {
    this.#kind = "hold";
    if (this.#arrive()) return;
    this.game.move(sidesTowards(this.game.place, rounded(this.camera.toMaze(this.#point)))[0]);
  }

  /** Go to the finger if no wall is in the way, and follow it from there. */
  #arrive() {
    const { game } = this;
    const finger = this.camera.toMaze(this.#point);
    const way = game.maze.directWay(game.cell, rounded(finger));
    if (!way) return false;
    for (const side of way) game.move(side);
    this.#kind = new Trace(game, finger);
    return true;
  }

  /** One run for each direction. A thumb draws arcs, so only a sharp turn starts another. */
  #swipeOn() {
    const { from, side: last } = this.#swipe;
    const to = this.#point;
    if (last >= 0 && distance(from, to) < SWIPE_TURN) return;
    const side = last < 0 || slant(from, to) < 0.5 ? sidesTowards(from, to)[0] : last;
    if (side !== last) this.game.run(side);
    this.#swipe = { from: to, side };
  }
}
