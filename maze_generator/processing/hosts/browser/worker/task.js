// What a page asks of a worker. This module has only types.

/**
 * @typedef {object} Task
 * @property {string} module whose `start(browser, settings)` is called
 * @property {object} settings
 * @property {Record<string, Uint8Array<ArrayBuffer>>} files for its folder, by their paths
 * @property {Record<string, ImageBitmap>} [pictures] those files that the page could decode
 * @property {boolean} [mayAsk] whether it may call `input()`, so that it needs a journal
 * @property {boolean} [mayUseNumpy]
 * @property {Notes} [notes] from the worker that this one takes over from
 */

/**
 * @typedef {object} Notes all that Python has been told from outside: see journal.js
 * @property {string[]} messages the settings first
 * @property {number} lastHeard the number of the page's last message among them
 * @property {string[]} answers
 * @property {number} origin of `performance.now()`
 * @property {Record<string, {length: number, changes: Map<number, any>}>} readings by their source
 */

export {};
