// A game as plain data, which JSON can hold.

/** @import { Game } from "./rules.js" */
import { SIDES, sidesTowards } from "./geometry.js";
import { startGame } from "./series.js";

/** @param {Game} game */
export function toRecord({ number, maze, path, time, hints, lastHint, givenUp, sawWayOut }) {
  const places = path.map((cell) => maze.place(cell));
  const sides = places.slice(1).map((place, move) => sidesTowards(places[move], place)[0]);
  const counts = { number, time: Math.floor(time), hints };
  return { counts, sides: sides.join(""), hintAt: lastHint[0], givenUp, sawWayOut };
}

/**
 * Play the saved moves again, so that a damaged record cannot put the arrow behind a wall.
 * @param {ReturnType<typeof toRecord>} record
 * @param {number} attempt
 */
export function fromRecord(
  { counts: { number, time, hints }, sides, hintAt, givenUp, sawWayOut },
  attempt,
) {
  if (![number, attempt, time, hints].every((count) => Number.isSafeInteger(count) && count >= 0)) {
    throw new RangeError("counts");
  }
  const game = startGame(number, attempt);
  if (![...sides].map(Number).every((side) => SIDES.includes(side) && game.move(side))) {
    throw new RangeError("sides");
  }
  if (game.path.includes(hintAt)) game.lastHint = game.hintFrom(hintAt);
  if (givenUp) game.giveUp();
  return Object.assign(game, { time, hints, sawWayOut: Boolean(sawWayOut), changes: 0 });
}
