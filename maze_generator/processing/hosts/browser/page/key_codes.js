// Java's `key` and `keyCode` for a browser's key.

/** @typedef {{key: string, code: number}} JavaKey */

export const CODED = "\uffff";

/** Their codes are also their characters. @type {Record<string, number>} */
const TYPED = { Backspace: 8, Tab: 9, Enter: 10, Escape: 27, Delete: 127 };
/** @type {Record<string, number>} */
const NOT_TYPED = {
  ...{ Shift: 16, Control: 17, Alt: 18, CapsLock: 20, Insert: 155, Meta: 157 },
  ...{ PageUp: 33, PageDown: 34, End: 35, Home: 36 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => [`F${number}`, 111 + number]),
  ),
};
/** The signs whose code is not their ASCII, which is often an arrow's. @type {Record<string, number>} */
const SIGNS = {
  ...{ "&": 150, "*": 151, '"': 152, "<": 153, ">": 160, "{": 161, "}": 162, "`": 192, "'": 222 },
  ...{ "@": 512, ":": 513, "^": 514, $: 515, "!": 517, "(": 519, "#": 520, "+": 521, ")": 522 },
  ...{ _: 523, "%": 53, "?": 47, "|": 92, "~": 192 },
};

/**
 * Null for a key that Java has no name for. A key of the top row has its digit's code, whatever it
 * types: on a French keyboard, 1 types "&".
 * @param {string} name as in `KeyboardEvent.key` @param {string} place as in `KeyboardEvent.code`
 * @returns {JavaKey | null}
 */
export function inJava(name, place = "") {
  if (name in TYPED) return { key: String.fromCharCode(TYPED[name]), code: TYPED[name] };
  if (name in NOT_TYPED) return { key: CODED, code: NOT_TYPED[name] };
  if (name.length !== 1) return null;
  const digit = /^Digit(\d)$/.exec(place)?.[1];
  return {
    key: name,
    code: digit?.charCodeAt(0) ?? SIGNS[name] ?? name.toUpperCase().charCodeAt(0),
  };
}
