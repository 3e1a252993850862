// The arrows, and the keys that stand for buttons.

/** @import { Series } from "./series.js" */
import { FIRST_WAIT, PACE } from "./rules.js";

const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** Repeats held arrow keys itself, since each system repeats them at a different rate. */
export class Keyboard {
  /** @type {number[]} the sides whose keys are down, latest first */
  #held = [];
  #nextMove = 0;

  /**
   * @param {Series} series
   * @param {Record<string, () => void>} commands by their key
   */
  constructor(series, commands) {
    this.series = series;
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return; // the browser's own shortcuts
      const side = ARROW_KEYS.indexOf(event.key);
      if (side >= 0) event.preventDefault();
      if (event.repeat) return;
      if (side >= 0) this.#press(side);
      else commands[event.key.toLowerCase()]?.();
    });
    addEventListener("keyup", (event) => {
      this.#held = this.#held.filter((side) => ARROW_KEYS[side] !== event.key);
    });
    addEventListener("blur", () => {
      this.#held = [];
    });
  }

  /** @param {number} side */
  #press(side) {
    // Otherwise a button that has the focus would be pressed by the space bar.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.#held = [side, ...this.#held.filter((each) => each !== side)];
    if (this.series.game.move(side)) {
      this.#nextMove = performance.now() + (this.#held.length > 1 ? PACE : FIRST_WAIT);
    }
  }

  /** @type {(now: number, elapsed: number) => void} */
  tick(now, elapsed) {
    const { game } = this.series;
    const side = this.#held.find((each) => game.maze.isOpen(game.cell, each));
    if (side === undefined || now < this.#nextMove) return;
    game.move(side);
    this.#nextMove = Math.max(this.#nextMove, now - elapsed) + PACE;
  }
}
