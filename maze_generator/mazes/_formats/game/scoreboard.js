// The page's text: the counters, the message, the buttons and the result.

/** @import { Camera } from "./camera.js" */
/** @import { Game } from "./rules.js" */
/** @import { Series } from "./series.js" */
import { DATA, element } from "./data.js";
import { LANGUAGE, say } from "./words.js";

const HELP = say(matchMedia("(pointer: coarse)").matches ? "game-page-touch" : "game-page-keys");

export function label() {
  document.documentElement.lang = LANGUAGE;
  element("maze").setAttribute("aria-label", say("game-page-picture"));
  element("games").setAttribute("aria-label", say("game-page-games"));
  for (const part of document.querySelectorAll("[data-text]")) {
    const [text, key] = [part.getAttribute("data-text"), part.getAttribute("data-key")];
    if (text) part.textContent = say(text, { cols: DATA.cols, rows: DATA.rows });
    if (key) part.setAttribute("title", say("game-page-key", { key }));
  }
}

/** @type {(series: Series, camera: Camera, isSaved: boolean) => void} */
export function showScore(series, camera, isSaved) {
  const { game } = series;
  show("number", game.number + 1);
  listGames(series);
  show("time", clockTime(game));
  show("moves", game.moves);
  show("hints", game.hints);
  show("message", message(series, isSaved));
  element("undo").hidden = !(game.givenUp || series.left);
  element("hint").hidden = game.over;
  element("again").hidden = !game.over;
  element("give-up").toggleAttribute("disabled", game.over);
  element("zoom").hidden = !camera.needsZoom;
  element("zoom").setAttribute("aria-pressed", `${camera.isZoomed}`);
  element("card").hidden = !game.won;
  if (game.won) showResult(game);
}

/** @type {(series: Series, isSaved: boolean) => string} */
function message({ game, left }, isSaved) {
  if (game.won) return say("game-page-won");
  if (game.givenUp) {
    const moves = game.maze.wayOut(game.cell).length - 1;
    return say(game.moves ? "game-page-way-from-here" : "game-page-way-out", { moves });
  }
  if (game.moves && !isSaved) return say("game-page-not-saved");
  return left ? say("game-page-left", { number: left.number + 1 }) : HELP;
}

/** @param {Series} series */
function listGames({ games, game: current }) {
  const sorted = [...games.values()].sort((a, b) => a.number - b.number || a.attempt - b.attempt);
  const options = sorted.map((game) => new Option(summary(game), game.name));
  const list = /** @type {HTMLSelectElement} */ (element("games"));
  // Rebuilding the list would close it under the player's finger.
  if (options.map((option) => option.text).join("") !== list.textContent) {
    list.replaceChildren(...options);
  }
  if (list.value !== current.name) list.value = current.name;
}

/** @param {Game} game */
function summary(game) {
  const maze = say("game-page-maze", { number: game.number + 1 });
  if (game.givenUp) return say("game-page-game-given-up", { maze });
  if (game.won) return say("game-page-game-won", { maze, stars: starRow(game), moves: game.moves });
  return game.moves ? say("game-page-game-begun", { maze, moves: game.moves }) : maze;
}

/** @type {(game: Game) => string} */
const starRow = ({ stars }) => "★".repeat(stars).padEnd(3, "☆");

/** @param {Game} game */
function showResult(game) {
  show("stars", starRow(game));
  element("stars").setAttribute("aria-label", say("game-page-stars", { stars: game.stars }));
  show("score", say("game-page-your-moves", { moves: game.moves }));
  show("fewest", say("game-page-fewest", { moves: game.fewest }));
  show("duration", say("game-page-your-time", { time: clockTime(game) }));
  show("reasons", lostStars(game).join("\n"));
}

/** @param {Game} game A line for each star that is missing, with its reasons. */
function lostStars({ stars, moves, fewest, hints, sawWayOut, mostForTwoStars }) {
  const causes = [
    moves > fewest && say("game-page-extra-moves", { moves: moves - fewest }),
    hints > 0 && say("game-page-hints-used", { hints }),
    sawWayOut && say("game-page-saw-way-out"),
  ];
  const lines = [
    say("game-page-third-star", { causes: causes.filter(Boolean).join(", ") }),
    say("game-page-second-star", { moves: mostForTwoStars }),
  ];
  return lines.slice(0, 3 - stars);
}

/** @param {Game} game */
function clockTime({ seconds }) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * Write a text only if it has changed, or a screen reader would read it out again.
 * @type {(id: string, text: string | number) => void}
 */
function show(id, text) {
  if (element(id).textContent !== `${text}`) element(id).textContent = `${text}`;
}
