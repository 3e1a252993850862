// The page's mazes, and every game played in them. A game is only ever left, never thrown away.

import { DATA } from "./data.js";
import { carve, Maze } from "./maze.js";
import { Game } from "./rules.js";

const UNDO_MOVES = 10; // after this many moves in a new maze, Undo is no longer offered

/** @type {(number: number, attempt: number) => Game} */
export function startGame(number, attempt) {
  const { id, cols, rows, mazes } = DATA;
  if (number >= mazes.length) {
    return new Game(number, attempt, carve(cols, rows, parseInt(id.slice(0, 8), 16) + number));
  }
  const { walls, start, goals, guide } = mazes[number];
  const sums = [...walls].map((digit) => parseInt(digit, 16));
  return new Game(number, attempt, new Maze(cols, sums, start, goals), guide);
}

export class Series {
  /** @type {Map<string, Game>} by their name */
  games = new Map();
  /** The names of the games that Undo leads back through. The last is the one being played. */
  route = [this.add(startGame(0, 0)).name];

  get game() {
    return /** @type {Game} */ (this.games.get(this.route[this.route.length - 1]));
  }

  /** The game that Undo would bring back. */
  get left() {
    const { moves, over } = this.game;
    const name = this.route[this.route.length - 2];
    return moves < UNDO_MOVES && !over ? this.games.get(name) : undefined;
  }

  /** @param {Game} game */
  add(game) {
    this.games.set(game.name, game);
    return game;
  }

  /** @param {number} number */
  gamesIn(number) {
    return [...this.games.values()].filter((game) => game.number === number);
  }

  /** @param {number} number The attempt that follows those begun in this maze. */
  freeAttempt(number) {
    const kept = this.gamesIn(number).filter((game) => game.isBegun);
    return Math.max(-1, ...kept.map((game) => game.attempt)) + 1;
  }

  /** @param {Game} game */
  open(game) {
    // Undo skips a maze that was only seen in passing, unless it is the teacher's.
    if (this.game.number && !this.game.isBegun) this.route.pop();
    this.route = [...this.route.filter((name) => name !== game.name), this.add(game).name];
  }

  openNewMaze() {
    let number = this.game.number + 1;
    while (this.gamesIn(number).some((game) => game.isBegun)) number++;
    this.#openUnplayed(number);
  }

  playAgain() {
    if (this.game.over) this.#openUnplayed(this.game.number);
  }

  /** @param {number} number */
  #openUnplayed(number) {
    this.open(startGame(number, this.freeAttempt(number)));
  }

  undo() {
    if (this.game.givenUp) this.game.resume();
    else if (this.left) this.route.pop();
  }

  /** What the player was shown of this maze in another game counts in this one too. */
  recallHelp() {
    const { game } = this;
    for (const other of game.won ? [] : this.gamesIn(game.number)) {
      game.hints = Math.max(game.hints, other.hints);
      game.sawWayOut ||= other.sawWayOut;
    }
  }
}
