// Compare students' names, which are seldom typed twice in the same way.

const TYPO_LETTERS = 3; // that may be missing or extra, in a misspelt name

/** The name without case, accents, spaces or hyphens. Empty if it has no letter or digit. @param {string} name */
export function nameKey(name) {
  const unaccented = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return words(unaccented.toLowerCase()).join("");
}

/** Whether one may be the other, misspelt, cut short or reordered. @param {string} first @param {string} second */
export function areClose(first, second) {
  const [one, other] = [nameKey(first), nameKey(second)];
  const extra = [...one].reduce((rest, letter) => rest.replace(letter, ""), other).length;
  const missing = one.length - (other.length - extra);
  return one.includes(other) || other.includes(one) || extra + missing <= TYPO_LETTERS;
}

/** @param {string} prefix the lesson's @param {string} name */
export function zipName(prefix, name) {
  return `${words(`${prefix} ${name}`.normalize()).join("-")}.zip`;
}

/** @param {string} name */
function words(name) {
  return name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
}
