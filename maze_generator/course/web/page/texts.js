// A student's files, as text.

/** @import { Parts } from "../../../processing/hosts/browser/page/boot.js" */
/** @typedef {Record<string, string>} Texts by the name of their file */

/** @param {Texts} texts @returns {Parts} */
export function encoded(texts) {
  const entries = Object.entries(texts);
  return Object.fromEntries(entries.map(([name, text]) => [name, new TextEncoder().encode(text)]));
}

/** @param {Texts} first @param {Texts} second */
export function areSame(first, second) {
  return Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);
}

/** The lines by which a student can recognise their work. @param {Texts} texts @param {Texts[]} blanks */
export function writtenLines(texts, blanks) {
  const linesOf = (/** @type {Texts} */ files) => Object.values(files).join("\n").split("\n");
  const given = new Set(blanks.flatMap(linesOf));
  return linesOf(texts).filter((line) => line.trim() && !given.has(line));
}
