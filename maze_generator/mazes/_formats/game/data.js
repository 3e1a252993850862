// The mazes and messages that __init__.py embeds in the page.

/**
 * @typedef {object} PageData
 * @property {string} id a hash of the mazes, in hexadecimal
 * @property {number} cols
 * @property {number} rows
 * @property {{walls: string, start: number, goals: number[], guide: number[]}[]} mazes
 * @property {Record<string, {en: string, fr: string}>} texts
 */

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {PageData} */
export const DATA = JSON.parse(element("data").textContent);
