// One game, by the rules of sketches/maze_game.py. Nothing here draws or reads a key.

/** @import { Maze } from "./maze.js" */
import { SIDES } from "./geometry.js";

export const PACE = 80; // milliseconds from one move to the next, while a key or a finger is held
export const FIRST_WAIT = 180; // longer after a press, so that a tap makes one move only
const HINT = 6; // how many moves a hint shows

export class Game {
  /**
   * @param {number} number its place in the page's series, from 0
   * @param {number} attempt which of the games in that maze, from 0
   * @param {Maze} maze
   * @param {number[]} guide a path to show from the start
   */
  constructor(number, attempt, maze, guide = []) {
    this.number = number;
    this.attempt = attempt;
    this.maze = maze;
    this.guide = guide;
    this.fewest = maze.wayOut(maze.start).length - 1;
    this.path = [maze.start]; // every cell that the player has stood on, in order
    this.facing = SIDES.find((side) => maze.isOpen(maze.start, side)) ?? 0;
    this.time = 0; // in milliseconds
    this.hints = 0;
    /** @type {number[]} */
    this.lastHint = [];
    this.givenUp = false;
    this.sawWayOut = false;
    this.changes = 0; // counted, so that the page draws and saves only after one
  }

  get name() {
    return `${this.number}.${this.attempt}`;
  }

  get isBegun() {
    return this.moves > 0 || this.hints > 0 || this.sawWayOut;
  }

  get cell() {
    return this.path[this.moves];
  }

  get place() {
    return this.maze.place(this.cell);
  }

  get moves() {
    return this.path.length - 1;
  }

  get seconds() {
    return Math.floor(this.time / 1000);
  }

  get won() {
    return this.maze.goals.includes(this.cell);
  }

  get over() {
    return this.won || this.givenUp;
  }

  /** What is left of the last hint, while the player is on it. */
  get hint() {
    const reached = this.lastHint.indexOf(this.cell);
    return reached < 0 || this.over ? [] : this.lastHint.slice(reached);
  }

  get mostForTwoStars() {
    return Math.floor(1.5 * this.fewest);
  }

  /** Three for the fewest moves with no help, two for up to 50% more, else one. */
  get stars() {
    if (this.moves === this.fewest && !this.hints && !this.sawWayOut) return 3;
    return this.moves <= this.mostForTwoStars ? 2 : 1;
  }

  /**
   * The clock starts at the first move. In a game read from storage it waits for the player,
   * who may be playing that game in another tab.
   * @param {number} elapsed milliseconds
   */
  tick(elapsed) {
    if (this.moves && this.changes && !this.over) this.time += elapsed;
  }

  /**
   * Go one cell, unless there is a wall. Every kind of input moves through this method.
   * @type {(side: number) => boolean}
   */
  move(side) {
    if (this.over) return false;
    this.facing = side;
    this.changes++;
    if (!this.maze.isOpen(this.cell, side)) return false;
    this.path.push(this.maze.beside(this.cell, side));
    return true;
  }

  /** @param {number} side Go straight on, as far as a wall or a turning. */
  run(side) {
    const turnings = [(side + 1) % 4, (side + 3) % 4];
    while (this.move(side)) {
      if (turnings.some((turning) => this.maze.isOpen(this.cell, turning))) return;
    }
  }

  /** @param {number} moves Undo every move after this many: they were accidental. */
  rewind(moves) {
    this.path.splice(moves + 1);
    if (!moves) this.time = 0;
    this.changes++;
  }

  /** @param {number} cell */
  hintFrom(cell) {
    return this.maze.wayOut(cell).slice(0, HINT + 1);
  }

  askHint() {
    const hint = this.hintFrom(this.cell);
    if (this.over || hint.length === this.hint.length) return; // the same hint counts only once
    this.lastHint = hint;
    this.hints++;
    this.changes++;
  }

  giveUp() {
    if (this.over) return;
    this.givenUp = this.sawWayOut = true;
    this.changes++;
  }

  resume() {
    this.givenUp = false;
    this.changes++;
  }
}
