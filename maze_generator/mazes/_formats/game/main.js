// The maze game of sketches/maze_game.py, for a browser. This joins the parts, and runs the frames.

import { Camera } from "./camera.js";
import { DATA, element } from "./data.js";
import { Keyboard } from "./keyboard.js";
import { Picture } from "./picture.js";
import { Pointers } from "./pointers.js";
import { label, showScore } from "./scoreboard.js";
import { Series } from "./series.js";
import { Store } from "./storage.js";

const ZOOM_STEP = 1.25;

const series = new Series();
const store = new Store(series);
const camera = new Camera(/** @type {HTMLCanvasElement} */ (element("maze")), DATA.cols, DATA.rows);
let picture = new Picture(series.game, camera);
let lastFrame = performance.now();

/** @type {Record<string, () => void>} by their key, which a button names in `data-key` */
const commands = {
  h: () => series.game.askHint(),
  g: () => series.game.giveUp(),
  r: () => series.openNewMaze(),
  a: () => series.playAgain(),
  u: () => series.undo(),
  z: () => camera.toggleZoom(series.game.place),
  "+": () => camera.zoom(ZOOM_STEP),
  "-": () => camera.zoom(1 / ZOOM_STEP),
};
const keyboard = new Keyboard(series, commands);
const pointers = new Pointers(series, camera);

/**
 * A function that does `action` only when `read()` gives other values than it last did.
 * Drawing only after a change saves a phone's battery.
 * @type {(read: () => unknown[], action: () => void) => () => void}
 */
function whenChanged(read, action) {
  /** @type {unknown[]} */
  let last = [];
  return () => {
    const values = read();
    if (values.some((value, index) => value !== last[index])) action();
    last = values;
  };
}

const gameState = () => [series.game, series.game.changes];

const changeScene = whenChanged(
  () => [series.game, series.game.over],
  () => {
    if (picture.game !== series.game) picture = new Picture(series.game, camera);
    pointers.drop();
    camera.overview = series.game.over;
    camera.lookAt(series.game.place);
  },
);
const followAgain = whenChanged(gameState, () => {
  camera.following = true;
});
const draw = whenChanged(
  () => [...gameState(), picture.progress, camera.w, ...camera.corner],
  () => picture.draw(),
);
const save = whenChanged(
  () => [...gameState(), series.game.seconds],
  () => store.sync(),
);
const score = whenChanged(
  () => [...gameState(), series.game.seconds, store.arrivals, camera.isZoomed, camera.needsZoom],
  () => showScore(series, camera, store.isSaved),
);

function resize() {
  camera.resize();
  picture.draw();
}

function frame() {
  const now = performance.now();
  const elapsed = now - lastFrame;
  lastFrame = now;
  if (camera.density !== devicePixelRatio) resize(); // the window went to another screen
  changeScene();
  series.recallHelp();
  series.game.tick(elapsed);
  keyboard.tick(now, elapsed);
  pointers.tick(now);
  picture.glide(elapsed);
  followAgain();
  if (!pointers.holdsTheView) camera.follow(picture.arrow.place, elapsed);
  draw();
  save();
  score();
  requestAnimationFrame(frame);
}

for (const button of document.querySelectorAll("button")) {
  button.onclick = commands[button.dataset.key ?? ""];
  button.onmousedown = (event) => event.preventDefault(); // or Space would press it again
}
const list = /** @type {HTMLSelectElement} */ (element("games"));
list.onchange = () => series.open(series.games.get(list.value) ?? series.game);
// A hidden page gets no frames, and that time is not the player's.
document.addEventListener("visibilitychange", () => {
  lastFrame = performance.now();
  store.sync();
});
addEventListener("pagehide", () => store.sync());
addEventListener("storage", () => store.read());
addEventListener("beforeunload", (event) => {
  const hasPlayed = [...series.games.values()].some((game) => game.moves);
  if (hasPlayed && !store.isSaved) event.preventDefault(); // ask first
});

label();
camera.resize();
new ResizeObserver(resize).observe(camera.canvas);
frame();
