// The maze game of sketches/maze_game.py, for a browser.
// A cell is a number, row * cols + col. A side is 0 (top), 1 (right), 2 (bottom) or 3 (left).
"use strict";

const element = (id) => document.getElementById(id);
const { cols, rows, mazes, texts } = JSON.parse(element("data").textContent);
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");

const SIDES = [0, 1, 2, 3];
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const PACE = 80; // milliseconds from one move to the next
const FIRST_WAIT = 180; // longer after a press, so that a tap makes one move only
const SCORE_TIME = 6000; // how long the score stays
const HINT = 6; // how many moves a hint shows
const LANGUAGE = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
const PLURALS = new Intl.PluralRules(LANGUAGE);
const HELP = say(matchMedia("(pointer: coarse)").matches ? "game-page-touch" : "game-page-keys");

let game, view; // view: where the maze is on the canvas, in the screen's own pixels
let held = []; // the sides whose keys are down, latest first
let pointer = null; // the [col, row] pointed at, which may be off the maze
let pressing = false;
let route = []; // the moves left to the last cell pointed at that could be reached
let nextMove = 0; // when the next move is due or, after a win, the next game
let lastFrame = 0;
let changed = true; // to draw only then spares a phone's battery

// The words

/** A text in the browser's language, with each {field} and {field:singular|plural} filled in. */
function say(key, values) {
  return texts[key][LANGUAGE].replace(/{(\w+)(?::(.*?)\|(.*?))?}/g, (_, field, singular, plural) => {
    if (singular === undefined) return values[field];
    return PLURALS.select(values[field]) === "one" ? singular : plural;
  });
}

function label() {
  document.documentElement.lang = LANGUAGE;
  canvas.setAttribute("aria-label", say("game-page-picture"));
  for (const part of document.querySelectorAll("[data-text]")) {
    part.textContent = say(part.dataset.text, { cols, rows });
    if (part.dataset.key) part.title = say("game-page-key", { key: part.dataset.key });
  }
}

// The maze

const place = (cell) => [cell % cols, Math.floor(cell / cols)];
const beside = (cell, side) => cell + [-cols, 1, cols, -1][side];
const isOpen = (cell, side) => !(game.walls[cell] & (1 << side));

/** A new maze, by depth-first search. */
function carve() {
  const walls = Array(cols * rows).fill(15);
  const stack = [0];
  while (stack.length) {
    const cell = stack[stack.length - 1];
    const [col, row] = place(cell);
    const inside = [row > 0, col < cols - 1, row < rows - 1, col > 0];
    const sides = SIDES.filter((side) => inside[side] && walls[beside(cell, side)] === 15);
    if (sides.length) {
      const side = sides[Math.floor(Math.random() * sides.length)];
      walls[cell] -= 1 << side;
      walls[beside(cell, side)] -= 1 << ((side + 2) % 4);
      stack.push(beside(cell, side));
    } else stack.pop();
  }
  return { walls, start: 0, goals: [cols * rows - 1], guide: [] };
}

/** The shortest way from a cell to an exit, by breadth-first search from the exits. */
function wayOut(from) {
  const next = new Map(game.goals.map((goal) => [goal, null]));
  for (const cell of next.keys()) {
    for (const side of SIDES) {
      if (isOpen(cell, side) && !next.has(beside(cell, side))) next.set(beside(cell, side), cell);
    }
  }
  const way = [];
  for (let cell = from; cell !== null; cell = next.get(cell)) way.push(cell);
  return way;
}

/** The sides that lead nearer to the pointer: none, one or two, and the main one first. */
function towardsPointer(cell) {
  const [col, row] = place(cell);
  const [across, down] = [pointer[0] - col, pointer[1] - row];
  const sides = [];
  if (across) sides.push(across > 0 ? 1 : 3);
  if (down) sides.push(down > 0 ? 2 : 0);
  return Math.abs(across) >= Math.abs(down) ? sides : sides.reverse();
}

/** Moves that each lead nearer to the pointer, and reach it; null if a wall stops them. */
function directWay() {
  const way = [];
  for (let cell = game.cell; towardsPointer(cell).length; ) {
    const side = towardsPointer(cell).find((each) => isOpen(cell, each));
    if (side === undefined) return null;
    way.push(side);
    cell = beside(cell, side);
  }
  return way;
}

// The game

function newGame() {
  const given = mazes.shift();
  const maze = given ? { ...given, walls: [...given.walls].map((d) => parseInt(d, 16)) } : carve();
  game = { ...maze, cell: maze.start, moves: 0, hints: 0, time: 0, won: false, over: false };
  game.trail = [game.cell]; // a stack: the way back to the start, without the dead ends
  game.abandoned = new Set(); // the cells that were taken off it
  game.hint = [];
  game.arrow = place(game.cell); // it glides after the player's cell
  game.facing = SIDES.find((side) => isOpen(game.cell, side));
  game.fewest = wayOut(game.cell).length - 1;
  [pointer, pressing, route, nextMove] = [null, false, [], 0];
  layOut();
}

/** Go one cell, unless there is a wall. Every move comes through here, so walls hold. */
function move(side, then) {
  if (game.over || side === undefined) return;
  changed ||= game.facing !== side;
  game.facing = side;
  if (!isOpen(game.cell, side)) return;
  game.cell = beside(game.cell, side);
  game.moves++;
  if (game.cell === game.trail[game.trail.length - 2]) game.abandoned.add(game.trail.pop());
  else game.trail.push(game.cell);
  game.hint = game.cell === game.hint[1] ? game.hint.slice(1) : [];
  game.over = game.won = game.goals.includes(game.cell);
  nextMove = game.won ? performance.now() + SCORE_TIME : then;
  changed = true;
}

/** The side that the keys or the pointer ask for, if any. */
function wantedSide() {
  const side = held.find((each) => isOpen(game.cell, each));
  if (side !== undefined || !pointer) return side;
  route = directWay() ?? route;
  return route.shift() ?? (pressing ? towardsPointer(game.cell)[0] : undefined);
}

function askHint() {
  const hint = wayOut(game.cell).slice(0, HINT + 1);
  if (game.over || hint.length === game.hint.length) return;
  game.hint = hint;
  game.hints++;
  changed = true;
}

function giveUp() {
  if (game.over) return;
  game.guide = wayOut(game.start);
  game.over = changed = true;
}

function frame() {
  const now = performance.now();
  const elapsed = now - lastFrame;
  lastFrame = now;
  if (game.moves && !game.over) game.time += elapsed;
  if (now >= nextMove) {
    if (game.won) newGame();
    else move(wantedSide(), Math.max(nextMove, now - elapsed) + PACE);
  }
  glide(elapsed / PACE);
  if (view.density !== devicePixelRatio) layOut(); // the window went to another screen
  if (changed) draw();
  changed = false;
  showScore(now);
  requestAnimationFrame(frame);
}

// The picture

/** Bring the arrow nearer to its cell. It never lags by more than one, to cut no wall. */
function glide(cells) {
  const target = place(game.cell);
  const gap = Math.hypot(game.arrow[0] - target[0], game.arrow[1] - target[1]);
  if (!gap) return;
  const kept = Math.min(1, Math.max(0, gap - cells)) / gap;
  game.arrow = target.map((to, axis) => to + (game.arrow[axis] - to) * kept);
  changed = true;
}

/** Cells and walls take whole numbers of the screen's pixels, so that they are sharp. */
function layOut() {
  const box = canvas.getBoundingClientRect();
  const density = devicePixelRatio;
  canvas.width = Math.round(box.width * density);
  canvas.height = Math.round(box.height * density);
  const fit = Math.min(canvas.width / (cols + 0.2), canvas.height / (rows + 0.2), 80 * density);
  const w = Math.max(1, Math.floor(fit));
  const [left, top] = [(canvas.width - w * cols) >> 1, (canvas.height - w * rows) >> 1];
  const thin = Math.max(1, Math.round(w / 10));
  const walls = new Path2D();
  const wall = (x, y, wide, high) => walls.rect(x - (thin >> 1), y - (thin >> 1), wide, high);
  game.walls.forEach((sum, cell) => {
    const [x, y] = place(cell).map((number) => number * w);
    if (sum === 15) wall(x, y, w + thin, w + thin);
    if (sum & 1) wall(x, y, w + thin, thin);
    if (sum & 8) wall(x, y, thin, w + thin);
  });
  wall(cols * w, 0, thin, rows * w + thin);
  wall(0, rows * w, cols * w + thin, thin);
  view = { w, left, top, walls, density };
  draw();
}

/** Join cells by a line. One cell alone makes a dot. */
function drawPath(places, colour, weight) {
  pen.beginPath();
  for (const [col, row] of [...places.slice(0, 1), ...places]) pen.lineTo(col, row);
  pen.strokeStyle = colour;
  pen.lineWidth = weight;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke();
}

function draw() {
  const { w, left, top, walls } = view;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate(left, top);
  pen.fillStyle = "#2a2e3c";
  pen.fillRect(0, 0, cols * w, rows * w);
  pen.fillStyle = "#d6dcec";
  pen.fill(walls);
  pen.transform(w, 0, 0, w, w / 2, w / 2); // from here on, (col, row) is the centre of a cell
  pen.fillStyle = "#3478b4";
  for (const [col, row] of [...game.abandoned].map(place)) {
    pen.fillRect(col - 0.09, row - 0.09, 0.18, 0.18);
  }
  drawPath([...game.trail.slice(0, -1).map(place), game.arrow], "#3478b4", 0.3);
  for (const way of [game.guide, game.hint]) drawPath(way.map(place), "#ffc846", 0.16);
  pen.fillStyle = "#46d682";
  for (const [col, row] of game.goals.map(place)) pen.fillRect(col - 0.3, row - 0.3, 0.6, 0.6);
  pen.translate(...game.arrow);
  pen.rotate(((game.facing - 1) * Math.PI) / 2);
  const zoom = Math.max(1, (12 * view.density) / w); // among tiny cells, it must still be seen
  pen.scale(zoom, zoom);
  pen.fillStyle = "#6ecdff";
  pen.fill(new Path2D("M.38 0 L-.3 .32 L-.15 0 L-.3 -.32 Z"));
}

function show(id, text) {
  if (element(id).textContent !== `${text}`) element(id).textContent = text;
}

function showScore(now) {
  const { moves, hints, fewest, won, over } = game;
  const seconds = Math.floor(game.time / 1000);
  show("time", `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
  show("moves", moves);
  show("hints", hints);
  element("hint").disabled = element("give-up").disabled = over;
  element("card").hidden = !won;
  if (won) {
    const stars = moves === fewest && !hints ? 3 : moves <= 1.5 * fewest ? 2 : 1;
    show("stars", "★".repeat(stars).padEnd(3, "☆"));
    show("score", say("game-page-your-moves", { moves }));
    show("fewest", say("game-page-fewest", { moves: fewest }));
    show("message", say("game-page-next", { seconds: Math.ceil((nextMove - now) / 1000) }));
  } else show("message", over ? say("game-page-way-out", { moves: fewest }) : HELP);
}

// The player

function point(event) {
  const box = canvas.getBoundingClientRect();
  const x = (event.clientX - box.left) * view.density - view.left;
  const y = (event.clientY - box.top) * view.density - view.top;
  pointer = [Math.floor(x / view.w), Math.floor(y / view.w)];
  if (!game.over) route = directWay() ?? route; // a finger may move on before the next frame
}

canvas.onpointermove = (event) => {
  if (event.isPrimary) point(event);
};
canvas.onpointerdown = (event) => {
  if (!event.isPrimary || event.button) return;
  canvas.setPointerCapture(event.pointerId);
  pressing = true;
  point(event);
  move(wantedSide(), performance.now() + FIRST_WAIT);
};
canvas.onpointerup = canvas.onpointercancel = () => {
  pressing = false;
};
// A long press is a move, not a call for a menu.
canvas.addEventListener("contextmenu", (event) => pressing && event.preventDefault());

// We repeat held keys ourselves: each system has its own pace.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return; // the browser's own shortcuts
  const side = ARROWS.indexOf(event.key);
  if (side >= 0) event.preventDefault();
  if (event.repeat) return;
  if (side >= 0) {
    [pointer, route] = [null, []]; // a mouse that lies still must not pull against the keys
    held = [side, ...held.filter((each) => each !== side)];
    move(side, performance.now() + (held.length > 1 ? PACE : FIRST_WAIT));
  } else ({ h: askHint, g: giveUp, r: newGame })[event.key.toLowerCase()]?.();
});
addEventListener("keyup", (event) => (held = held.filter((side) => ARROWS[side] !== event.key)));
addEventListener("blur", () => (held = []));
// A hidden page gets no frames, and that time is not the player's.
document.addEventListener("visibilitychange", () => (lastFrame = performance.now()));
element("hint").onclick = askHint;
element("give-up").onclick = giveUp;
element("new").onclick = newGame;

label();
newGame();
new ResizeObserver(layOut).observe(canvas);
requestAnimationFrame(frame);
