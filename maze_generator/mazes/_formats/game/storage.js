// Keep the games in the browser. Pages opened from files share one storage, so each has its own key.

/** @import { Game } from "./rules.js" */
import { DATA } from "./data.js";
import { SIDES, sidesTowards } from "./geometry.js";
import { Series, startGame } from "./series.js";

const STORAGE_KEY = `maze-game-${DATA.id}`;

/** @param {Game} game */
function toRecord({ number, maze, path, time, hints, lastHint, givenUp, sawWayOut }) {
  const places = path.map((cell) => maze.place(cell));
  const sides = places.slice(1).map((place, move) => sidesTowards(places[move], place)[0]);
  const counts = { number, time: Math.floor(time), hints };
  return { counts, sides: sides.join(""), hintAt: lastHint[0], givenUp, sawWayOut };
}

/**
 * Play the saved moves again, so that a damaged record cannot put the arrow behind a wall.
 * @param {ReturnType<typeof toRecord>} record
 */
function fromRecord({ counts: { number, time, hints }, sides, hintAt, givenUp, sawWayOut }) {
  if (![number, time, hints].every((count) => Number.isSafeInteger(count) && count >= 0)) {
    throw new RangeError("counts");
  }
  const game = startGame(number);
  if (![...sides].map(Number).every((side) => SIDES.includes(side) && game.move(side))) {
    throw new RangeError("sides");
  }
  if (game.path.includes(hintAt)) game.lastHint = game.hintFrom(hintAt);
  if (givenUp) game.giveUp();
  return Object.assign(game, { time, hints, sawWayOut: Boolean(sawWayOut) });
}

/** The series as the player left it; or a new one, if it is missing, damaged or forbidden. */
export function loadSeries() {
  try {
    return new Series(...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]").map(fromRecord));
  } catch {
    return new Series();
  }
}

/**
 * Save the games. Returns false if the browser refuses to store them.
 * @param {Series} series
 */
export function saveSeries({ game, setAside }) {
  const records = (setAside ? [game, setAside] : [game]).map(toRecord);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(records));
    return true;
  } catch {
    return false;
  }
}
