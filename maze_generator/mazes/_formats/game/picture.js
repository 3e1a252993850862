// Draw a game on the canvas.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Game } from "./rules.js" */
import { between, clamp, distance, sidesTowards } from "./geometry.js";
import { PACE } from "./rules.js";

const COLOURS = {
  floor: "#2a2e3c",
  wall: "#d6dcec",
  trail: "#3478b4",
  arrow: "#6ecdff",
  exit: "#46d682",
  solution: "#ffc846",
  hint: "#ff78d2",
};
const ARROW = new Path2D("M.38 0 L-.3 .32 L-.15 0 L-.3 -.32 Z");
const SIGNPOST = new Path2D("M.5 0 L0 .36 V.13 H-.45 V-.13 H0 V-.36 Z");
const CATCH_UP = 100; // milliseconds in which the arrow makes up two thirds of a long delay

export class Picture {
  /**
   * @param {Game} game
   * @param {Camera} camera
   */
  constructor(game, camera) {
    this.game = game;
    this.camera = camera;
    this.pen = /** @type {CanvasRenderingContext2D} */ (camera.canvas.getContext("2d"));
    this.progress = game.moves; // moves count at once, and the arrow glides along them afterwards
  }

  /** @param {number} elapsed */
  glide(elapsed) {
    const delay = this.game.moves - this.progress;
    const left = Math.min(delay - elapsed / PACE, delay * Math.exp(-elapsed / CATCH_UP));
    this.progress = this.game.moves - Math.max(0, left);
  }

  /** Where the arrow is drawn, and the side that it faces. */
  get arrow() {
    const { maze, path, moves, place, facing } = this.game;
    if (this.progress >= moves) return { place, facing };
    const done = Math.floor(this.progress);
    const [from, to] = [maze.place(path[done]), maze.place(path[done + 1])];
    return { place: between(from, to, this.progress - done), facing: sidesTowards(from, to)[0] };
  }

  draw() {
    const { pen, camera, game, arrow } = this;
    const { w } = camera;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.translate(...camera.corner);
    this.#drawWalls();
    pen.transform(w, 0, 0, w, w / 2, w / 2); // from here on, (col, row) is the centre of a cell
    this.#drawTrail(arrow.place);
    const solution = game.givenUp ? game.maze.wayOut(game.cell) : game.guide;
    this.#drawLine(this.#places(solution), COLOURS.solution, 0.16);
    this.#drawLine(this.#places(game.hint), COLOURS.hint, 0.22);
    this.#drawSquares(game.maze.goals, COLOURS.exit, 0.6);
    this.#drawSignpost();
    this.#drawShape(ARROW, COLOURS.arrow, arrow.place, ((arrow.facing - 1) * Math.PI) / 2);
  }

  #drawWalls() {
    const { pen } = this;
    const { maze } = this.game;
    const { w, view } = this.camera;
    const thin = Math.max(1, Math.round(w / 10));
    /** @type {(col: number, row: number, wide: number, high: number) => void} */
    const wall = (col, row, wide, high) =>
      pen.fillRect(col * w - (thin >> 1), row * w - (thin >> 1), wide * w + thin, high * w + thin);
    pen.fillStyle = COLOURS.floor;
    pen.fillRect(0, 0, maze.cols * w, maze.rows * w);
    pen.fillStyle = COLOURS.wall;
    const [[left, top], [right, bottom]] = view;
    maze.walls.forEach((sum, cell) => {
      const [col, row] = maze.place(cell);
      if (col < left - 1 || col > right + 1 || row < top - 1 || row > bottom + 1) return;
      if (sum === 15) wall(col, row, 1, 1);
      if (sum & 1) wall(col, row, 1, 0);
      if (sum & 8) wall(col, row, 0, 1);
    });
    wall(maze.cols, 0, 0, maze.rows);
    wall(0, maze.rows, maze.cols, 0);
  }

  /** @param {Point} arrow */
  #drawTrail(arrow) {
    /** @type {number[]} a stack: the way back to the start, without the dead ends */
    const trail = [];
    /** @type {Set<number>} the cells that were taken off it */
    const abandoned = new Set();
    for (const cell of this.game.path.slice(0, Math.ceil(this.progress) + 1)) {
      if (cell === trail.at(-2)) abandoned.add(trail.splice(-1)[0]);
      else trail.push(cell);
    }
    this.#drawSquares([...abandoned], COLOURS.trail, 0.18);
    const places = this.#places(trail);
    const isAdvancing = places.length > 1 && distance(places[places.length - 2], arrow) < 1;
    this.#drawLine([...(isAdvancing ? places.slice(0, -1) : places), arrow], COLOURS.trail, 0.3);
  }

  /** While no exit is in sight, point to the nearest from the edge of the canvas. */
  #drawSignpost() {
    const [first, last] = this.camera.view;
    const middle = between(first, last, 0.5);
    const exits = this.#places(this.game.maze.goals);
    /** @type {(point: Point, margin: number) => Point} */
    const inSight = ([col, row], margin) => [
      clamp(col, first[0] + margin, last[0] - margin),
      clamp(row, first[1] + margin, last[1] - margin),
    ];
    if (exits.some((exit) => distance(exit, inSight(exit, 0)) === 0)) return;
    const [exit] = exits.sort((a, b) => distance(middle, a) - distance(middle, b));
    const place = inSight(exit, 0.6);
    const angle = Math.atan2(exit[1] - place[1], exit[0] - place[0]);
    this.#drawShape(SIGNPOST, COLOURS.exit, place, angle);
  }

  /** @param {number[]} cells */
  #places(cells) {
    return cells.map((cell) => this.game.maze.place(cell));
  }

  /**
   * One place alone makes a dot.
   * @type {(places: Point[], colour: string, weight: number) => void}
   */
  #drawLine(places, colour, weight) {
    const { pen } = this;
    pen.beginPath();
    for (const place of [...places.slice(0, 1), ...places]) pen.lineTo(...place);
    pen.strokeStyle = colour;
    pen.lineWidth = weight;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke();
  }

  /** @type {(cells: number[], colour: string, size: number) => void} */
  #drawSquares(cells, colour, size) {
    this.pen.fillStyle = colour;
    for (const [col, row] of this.#places(cells)) {
      this.pen.fillRect(col - size / 2, row - size / 2, size, size);
    }
  }

  /** @type {(shape: Path2D, colour: string, place: Point, angle: number) => void} */
  #drawShape(shape, colour, place, angle) {
    const { pen, camera } = this;
    const zoom = Math.max(1, (12 * camera.density) / camera.w); // to be seen among tiny cells
    pen.save();
    pen.translate(...place);
    pen.rotate(angle);
    pen.scale(zoom, zoom);
    pen.fillStyle = colour;
    pen.fill(shape);
    pen.restore();
  }
}
