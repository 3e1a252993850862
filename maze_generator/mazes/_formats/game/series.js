// The page's mazes, one after the other, and the way back to a game that was left by mistake.

import { DATA } from "./data.js";
import { carve, Maze } from "./maze.js";
import { Game } from "./rules.js";

const UNDO_MOVES = 10; // after this many moves in a new maze, Undo no longer goes back

/** @param {number} number */
export function startGame(number) {
  const { id, cols, rows, mazes } = DATA;
  if (number >= mazes.length) {
    return new Game(number, carve(cols, rows, parseInt(id.slice(0, 8), 16) + number));
  }
  const { walls, start, goals, guide } = mazes[number];
  const sums = [...walls].map((digit) => parseInt(digit, 16));
  return new Game(number, new Maze(cols, sums, start, goals), guide);
}

export class Series {
  /**
   * @param {Game} game
   * @param {Game | undefined} setAside the last game that was left unfinished
   */
  constructor(game = startGame(0), setAside = undefined) {
    this.game = game;
    this.setAside = setAside;
  }

  /** Whether Undo would bring the other game back. */
  get canGoBack() {
    return this.setAside !== undefined && this.game.moves < UNDO_MOVES && !this.game.over;
  }

  /** @param {number} number */
  open(number) {
    const { moves, won } = this.game;
    if (moves) this.setAside = won ? undefined : this.game; // so a double tap loses nothing
    this.game = startGame(number);
  }

  undo() {
    if (this.game.givenUp) this.game.resume();
    else if (this.setAside && this.canGoBack) {
      this.game = this.setAside;
      this.setAside = undefined;
    }
  }
}
