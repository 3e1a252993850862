// Keep the games in the browser, and in step with the page's other tabs.
//
// Pages opened from files share one storage, so every key starts with the series' id. Each game has
// a key of its own, so that a tab writes only the games that it has played.

/** @import { Game } from "./rules.js" */
/** @import { Series } from "./series.js" */
import { DATA } from "./data.js";
import { fromRecord, toRecord } from "./record.js";

const VERSION_1_KEY = `maze-game-${DATA.id}`; // a list: the current game, then any that was left
const ROUTE_KEY = `${VERSION_1_KEY}/route`;
const GAME_PREFIX = `${VERSION_1_KEY}/game/`; // then the game's name

/**
 * The result of `action`, or undefined if a record is damaged or the browser refuses its storage.
 * @type {<T>(action: () => T) => T | undefined}
 */
function tried(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Store {
  isSaved = true;
  arrivals = 0; // how many games have been read, so that the page can tell when to list them again
  /** @type {Map<string, string>} each game's record, as this tab last read or wrote it */
  #texts = new Map();
  /** @type {WeakMap<Game, {changes: number, seconds: number}>} its counters at that moment */
  #counters = new WeakMap();
  #route = ""; // as this tab last wrote it

  /** @param {Series} series A new one, which is put as the player left it. */
  constructor(series) {
    this.series = series;
    this.read();
    tried(() => {
      const route = localStorage.getItem(ROUTE_KEY)?.split(" ") ?? [];
      const known = route.filter((name) => series.games.has(name));
      if (known.length) series.route = known;
      this.#migrate();
    });
  }

  #migrate() {
    const { series } = this;
    const records = JSON.parse(localStorage.getItem(VERSION_1_KEY) ?? "[]");
    for (const record of records.reverse()) {
      tried(() => series.open(fromRecord(record, series.freeAttempt(record.counts.number))));
    }
    this.#write();
    localStorage.removeItem(VERSION_1_KEY);
  }

  sync() {
    this.read();
    this.isSaved = tried(() => this.#write()) ?? false;
  }

  /** Take the games that another tab has written. */
  read() {
    const stored = tried(() => Object.entries(localStorage)) ?? [];
    const overtaken = [];
    for (const [key, text] of stored.filter(([key]) => key.startsWith(GAME_PREFIX))) {
      const name = key.slice(GAME_PREFIX.length);
      if (text === this.#texts.get(name)) continue;
      const theirs = tried(() => fromRecord(JSON.parse(text), Number(name.split(".")[1])));
      if (theirs?.name !== name) continue;
      const ours = this.series.games.get(name);
      if (ours && ours.changes > (this.#counters.get(ours)?.changes ?? 0)) overtaken.push(ours);
      this.#note(this.series.add(theirs), text);
      this.arrivals++;
    }
    // Played here too, before the other tab's news came: keep both games.
    for (const game of overtaken) {
      game.attempt = this.series.freeAttempt(game.number);
      this.#counters.delete(this.series.add(game));
    }
  }

  #write() {
    for (const game of this.series.games.values()) {
      const saved = this.#counters.get(game);
      if (game.changes === saved?.changes && game.seconds === saved.seconds) continue;
      const text = JSON.stringify(toRecord(game));
      localStorage.setItem(GAME_PREFIX + game.name, text);
      this.#note(game, text);
    }
    const route = this.series.route.join(" ");
    if (route !== this.#route) localStorage.setItem(ROUTE_KEY, route);
    this.#route = route;
    return true;
  }

  /** @type {(game: Game, text: string) => void} */
  #note(game, text) {
    this.#texts.set(game.name, text);
    this.#counters.set(game, { changes: game.changes, seconds: game.seconds });
  }
}
