// Lead the arrow along a line that a finger draws. Distances here are in cells.
// A finger cuts corners and strays over walls, and a quick one is seen only every few cells. So the
// arrow goes to the cell under the finger by the shortest way that stays near the line.

/** @import { Point } from "./geometry.js" */
/** @import { Game } from "./rules.js" */
import { distance, distanceToSegment, lead, SIDES, sidesTowards, slant } from "./geometry.js";

const LEAVES_CELL = 0.62; // a little past the cell's edge
const NEAR = 0.8; // includes a cut corner, but not the corridor behind a wall
const FAR = 1.6; // includes that corridor too, once the arrow is falling behind
const LONGEST = 10; // the most line kept ahead of the arrow: a scribble must not solve the maze
const BEHIND = 2; // the line kept behind the arrow, to back out of a wrong turning
const STRAIGHT = 0.4; // how far a straight line may wander

export class Trace {
  /** @type {Point[]} the end of what the finger has drawn */
  #line;
  /** @type {Point[] | null} all that it has drawn, as long as that is straight */
  #straightLine;

  /**
   * @param {Game} game
   * @param {Point} start
   */
  constructor(game, start) {
    this.game = game;
    this.movesBefore = game.moves;
    this.#line = [start];
    this.#straightLine = [start];
  }

  get isStraight() {
    return this.#straightLine !== null;
  }

  /** @param {Point} finger */
  extend(finger) {
    this.#line.push(finger);
    shorten(this.#line, LONGEST);
    const start = this.#straightLine?.[0];
    if (start && this.#straightLine?.every((p) => distanceToSegment(p, start, finger) < STRAIGHT)) {
      this.#straightLine.push(finger);
      if (distance(start, finger) < STRAIGHT) return; // too short to have a direction
      if (slant(start, finger) < 0.3) return this.#goStraight(start, finger);
    } else this.#straightLine = null;
    this.#pursue(finger);
  }

  /**
   * A straight line may be a swipe, which must not go round a wall.
   * @type {(start: Point, finger: Point) => void}
   */
  #goStraight(start, finger) {
    const [side] = sidesTowards(start, finger);
    while (lead(this.game.place, finger, side) > LEAVES_CELL && this.#step(side));
  }

  /** @param {Point} finger */
  #pursue(finger) {
    const { maze, cell, place } = this.game;
    const gap = Math.max(...SIDES.map((side) => lead(place, finger, side)));
    if (gap > LEAVES_CELL) {
      const line = this.#line;
      const stride = distance(line[line.length - 2], finger);
      const reach = gap > 1.5 || stride > 0.9 ? FAR : NEAR;
      /** @param {number} each */
      const isNear = (each) =>
        line.slice(1).some((end, i) => distanceToSegment(maze.place(each), line[i], end) < reach);
      const target = maze.nearestCell(finger);
      const way =
        maze.shortestWay(cell, [target], isNear) ?? maze.directWay(cell, maze.place(target));
      if (!way) return;
      for (const side of way) this.#step(side);
    }
    shorten(this.#line, BEHIND);
  }

  /**
   * Move. One cell into a side corridor and straight back is an accident, and is not counted.
   * @param {number} side
   */
  #step(side) {
    const { game } = this;
    const [before, fork, slip] = [-4, -3, -2].map((index) => game.path.at(index));
    const next = game.maze.beside(game.cell, side);
    const isBack = fork === game.cell && game.moves - 2 >= this.movesBefore;
    const turnsRound = next === before && next !== slip;
    if (isBack && !turnsRound && !game.over && game.maze.isOpen(game.cell, side)) {
      game.rewind(game.moves - 2);
    }
    return game.move(side);
  }
}

/** @type {(line: Point[], length: number) => void} */
function shorten(line, length) {
  while (line.length > 2 && lengthOf(line) > length) line.shift();
}

/** @param {Point[]} line */
function lengthOf(line) {
  return line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);
}
