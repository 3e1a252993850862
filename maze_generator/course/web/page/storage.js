// Each student's work in localStorage. What the browser refuses stays in memory, as unsaved.

import { nameKey } from "./names.js";

/** @import { Texts } from "./texts.js" */
/** @typedef {{files: Texts, time: number, isAutomatic?: boolean}} Version */
/**
 * @typedef {object} Saved
 * @property {string} student
 * @property {Texts} files
 * @property {number} time of the last change
 * @property {Version[]} earlier the newest first
 * @property {Texts} [taken] the unnamed work of format 1, if this student has claimed it
 */

const FORMAT = 2;
// Format 1 had one lesson, and one work with no name: {version, files}.
const UNNAMED = { format: 1, lesson: "pile", key: "maze_generator/lesson" };

export class Storage {
  /** Called when another tab has removed this student's work. @type {(key: string) => void} */
  onRemoved = () => {};
  /** Whether the browser refused the latest write. */
  isRefusing = false;
  #prefix;
  #hasUnnamed;
  /** `base` is what was stored before. @type {Map<string, {work: Saved, base: string | null}>} */
  #unsaved = new Map();

  /** @param {string} lesson */
  constructor(lesson) {
    this.#prefix = `maze_generator/lessons/${lesson}/`;
    this.#hasUnnamed = lesson === UNNAMED.lesson;
    if (this.#set(this.#prefix, "trial")) localStorage.removeItem(this.#prefix);
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(this.#prefix) && newValue === null && !this.#unsaved.has(key)) {
        this.onRemoved(key.slice(this.#prefix.length));
      }
    });
  }

  /** The students whose work would be lost with this page. */
  get unsaved() {
    return [...this.#unsaved.values()].map(({ work }) => work.student);
  }

  /** @returns {Texts | null} */
  get unnamed() {
    return (this.#hasUnnamed && parse(get(UNNAMED.key), UNNAMED.format)?.files) || null;
  }

  /** Every student's work, the newest first. */
  list() {
    const stored = attempt(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .flatMap((key) => (key.startsWith(this.#prefix) && this.#read(key)) || [])
      .sort((first, second) => second.time - first.time);
  }

  /** @param {string} student */
  read(student) {
    return this.#read(this.#key(student));
  }

  /** Whether this name holds a damaged record, or one of a newer format. It is never overwritten. @param {string} student */
  isUnreadable(student) {
    const stored = get(this.#key(student));
    return stored !== null && !parseSaved(stored);
  }

  /** Returns whether the browser has kept it. @param {Saved} work */
  write(work) {
    const key = this.#key(work.student);
    const { base } = this.#unsaved.get(key) ?? { base: get(key) };
    this.#unsaved.set(key, { work, base });
    this.#flush();
    return !this.#unsaved.has(key);
  }

  /** @param {string} student */
  remove(student) {
    this.#unsaved.delete(this.#key(student));
    if (!this.isUnreadable(student)) attempt(() => localStorage.removeItem(this.#key(student)));
    this.#flush();
  }

  removeUnnamed() {
    localStorage.removeItem(UNNAMED.key);
  }

  #flush() {
    for (const [key, { work, base }] of this.#unsaved) {
      if (this.isUnreadable(work.student)) continue;
      // While this tab could not save, another may have.
      const other = get(key) === base ? null : parseSaved(get(key));
      const earlier = [
        ...(other ? [{ files: other.files, time: other.time }] : []),
        ...work.earlier,
      ];
      const text = JSON.stringify({ ...work, earlier, version: FORMAT });
      if (this.#set(key, text)) this.#unsaved.delete(key);
    }
  }

  /** @param {string} student */
  #key(student) {
    return this.#prefix + nameKey(student);
  }

  /** @param {string} key */
  #read(key) {
    return this.#unsaved.get(key)?.work ?? parseSaved(get(key));
  }

  /** @param {string} key @param {string} text */
  #set(key, text) {
    this.isRefusing = attempt(() => localStorage.setItem(key, text)) === null;
    return !this.isRefusing;
  }
}

/** Null if it throws, as a full or forbidden storage does. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {string} key */
function get(key) {
  return attempt(() => localStorage.getItem(key));
}

/** @param {any} version */
function hasFiles(version) {
  const texts = Object.values(version?.files ?? {});
  return texts.length > 0 && texts.every((text) => typeof text === "string");
}

/** @param {string | null} stored @param {number} format */
function parse(stored, format) {
  const found = attempt(() => JSON.parse(stored ?? ""));
  return found?.version === format && hasFiles(found) ? found : null;
}

/** @param {string | null} stored @returns {Saved | null} */
function parseSaved(stored) {
  const found = parse(stored, FORMAT);
  return typeof found?.student === "string" && found.earlier?.every?.(hasFiles) ? found : null;
}
