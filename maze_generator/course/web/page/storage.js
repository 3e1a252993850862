// Keep the student's work in the browser, at every keystroke.

import { element, say } from "../../../processing/hosts/browser/page/words.js";

/** @import { Editor, Texts } from "./editor.js" */

const KEY = "maze_generator/lesson";
const VERSION = 1; // of what is stored: {version, files}

export class Storage {
  #editor;
  #stored = /** @type {string | null} */ (null); // as it was last read or written here
  #isForeign = false; // it cannot be read, and so is not ours to overwrite
  #isAtRisk = false; // the editor has work that is nowhere else
  #warning = element("not-kept", HTMLElement);

  /** It gives the editor whatever is stored, now and whenever another tab stores more. @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    editor.onEdit = () => this.#save();
    for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => this.#load());
    addEventListener("beforeunload", (event) => this.#isAtRisk && event.preventDefault());
    try {
      localStorage.setItem(`${KEY}/trial`, KEY);
      localStorage.removeItem(`${KEY}/trial`);
    } catch {
      this.#warn(say("web-not-kept"));
    }
    this.#load();
  }

  /** Only once the student has agreed. @param {Texts} texts */
  replace(texts) {
    this.#editor.texts = texts;
    this.#isForeign = false;
    this.#save();
  }

  noteDownload() {
    this.#isAtRisk = false;
  }

  #load() {
    const stored = read();
    if (stored === null || stored === this.#stored || this.#isAtRisk) return;
    this.#stored = stored;
    const texts = parse(stored);
    this.#isForeign = !texts;
    if (texts) this.#editor.texts = texts;
    else this.#warn(say("web-kept-unreadable"));
  }

  #save() {
    this.#isAtRisk = true;
    if (this.#isForeign) return;
    const stored = JSON.stringify({ version: VERSION, files: this.#editor.texts });
    try {
      localStorage.setItem(KEY, stored);
    } catch {
      return this.#warn(say("web-not-kept"));
    }
    this.#stored = stored;
    this.#isAtRisk = false;
    this.#warn("");
  }

  /** @param {string} text */
  #warn(text) {
    this.#warning.textContent = text;
    this.#warning.hidden = !text;
  }
}

function read() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Null if it is damaged, or a later page's. @param {string} stored @returns {Texts | null} */
function parse(stored) {
  try {
    const { version, files } = JSON.parse(stored);
    const texts = Object.values(files);
    const isWhole = texts.length > 0 && texts.every((text) => typeof text === "string");
    return version === VERSION && isWhole ? files : null;
  } catch {
    return null;
  }
}
