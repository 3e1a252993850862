// A maze, and the ways through it. A cell is a number, row * cols + col.

/** @import { Point } from "./geometry.js" */
import { clamp, distance, SIDES, sidesTowards } from "./geometry.js";

export class Maze {
  /**
   * @param {number} cols
   * @param {number[]} walls for each cell, a bit for each side that has a wall
   */
  constructor(cols, walls, start = 0, goals = [walls.length - 1]) {
    this.cols = cols;
    this.rows = walls.length / cols;
    this.walls = walls;
    this.start = start;
    this.goals = goals;
  }

  /** @type {(cell: number) => Point} */
  place(cell) {
    return [cell % this.cols, Math.floor(cell / this.cols)];
  }

  /** @type {(point: Point) => number} */
  nearestCell([x, y]) {
    const row = clamp(Math.round(y), 0, this.rows - 1);
    return row * this.cols + clamp(Math.round(x), 0, this.cols - 1);
  }

  /** @type {(cell: number, side: number) => number} */
  beside(cell, side) {
    return cell + [-this.cols, 1, this.cols, -1][side];
  }

  /** @type {(cell: number, side: number) => boolean} */
  isOpen(cell, side) {
    return !(this.walls[cell] & (1 << side));
  }

  /**
   * The cells that these moves pass through, the first one included.
   * @type {(from: number, sides: number[]) => number[]}
   */
  cellsAlong(from, sides) {
    const cells = [from];
    for (const side of sides) cells.push(this.beside(cells[cells.length - 1], side));
    return cells;
  }

  /**
   * The fewest moves to one of the `ends`, through allowed cells, by breadth-first search.
   * @type {(from: number, ends: number[], isAllowed?: (cell: number) => boolean) => number[] | null}
   */
  shortestWay(from, ends, isAllowed = () => true) {
    const wayBack = new Map([[from, -1]]); // for each cell reached, the side by which it was entered
    for (const cell of wayBack.keys()) {
      if (ends.includes(cell)) return this.#retrace(cell, wayBack);
      for (const side of SIDES) {
        const next = this.beside(cell, side);
        if (this.isOpen(cell, side) && !wayBack.has(next) && isAllowed(next)) {
          wayBack.set(next, opposite(side));
        }
      }
    }
    return null;
  }

  /** @type {(end: number, wayBack: Map<number, number>) => number[]} */
  #retrace(end, wayBack) {
    const sides = [];
    for (let cell = end; ; ) {
      const side = wayBack.get(cell) ?? -1;
      if (side < 0) return sides.reverse();
      sides.push(opposite(side));
      cell = this.beside(cell, side);
    }
  }

  /**
   * The cells from this one to the nearest exit.
   * @type {(from: number) => number[]}
   */
  wayOut(from) {
    return this.cellsAlong(from, this.shortestWay(from, this.goals) ?? []);
  }

  /**
   * Moves that each lead nearer to a place, and reach it; null if a wall stops them.
   * @type {(from: number, target: Point) => number[] | null}
   */
  directWay(from, target) {
    const sides = [];
    for (let cell = from; distance(this.place(cell), target) > 0; ) {
      const side = sidesTowards(this.place(cell), target).find((each) => this.isOpen(cell, each));
      if (side === undefined) return null;
      sides.push(side);
      cell = this.beside(cell, side);
    }
    return sides;
  }
}

/** @type {(side: number) => number} */
const opposite = (side) => (side + 2) % 4;

/**
 * A new maze, by depth-first search. A seed always gives the same one.
 * @type {(cols: number, rows: number, seed: number) => Maze}
 */
export function carve(cols, rows, seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0; // a linear congruential generator
    return state / 2 ** 32;
  };
  const maze = new Maze(cols, Array(cols * rows).fill(15));
  const { walls } = maze;
  const stack = [0];
  while (stack.length) {
    const cell = stack[stack.length - 1];
    const [col, row] = maze.place(cell);
    const inside = [row > 0, col < cols - 1, row < rows - 1, col > 0];
    const sides = SIDES.filter((side) => inside[side] && walls[maze.beside(cell, side)] === 15);
    if (sides.length) {
      const side = sides[Math.floor(random() * sides.length)];
      walls[cell] -= 1 << side;
      walls[maze.beside(cell, side)] -= 1 << opposite(side);
      stack.push(maze.beside(cell, side));
    } else stack.pop();
  }
  return maze;
}
