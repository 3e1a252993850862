// The current student's work. It is saved at each keystroke, and synced between tabs.

import { nameKey } from "./names.js";
import { areSame } from "./texts.js";

/** @import { Editor } from "./editor.js" */
/** @import { Saved, Storage, Version } from "./storage.js" */
/** @import { Texts } from "./texts.js" */

const LARGE_DELETION = 200; // characters. Undo does not outlive the page, so a version is kept
const MOST_AUTOMATIC_VERSIONS = 5;

/**
 * Its events:
 * - "replace": other files have been loaded into the editor;
 * - "edit": its text has changed in any way;
 * - "change": the text, or anything else in the storage, may have changed.
 */
export class Work extends EventTarget {
  /** Empty until a name is given. */
  student = "";
  /** The blank lesson in each language, the browser's language first. */
  blanks;
  #editor;
  #storage;
  /** The record as this tab last read or wrote it. @type {Saved | null} */
  #last = null;

  /** @param {Editor} editor @param {Storage} storage @param {Texts[]} blanks */
  constructor(editor, storage, blanks) {
    super();
    this.blanks = blanks;
    this.#editor = editor;
    this.#storage = storage;
    editor.load(blanks[0]);
    editor.onEdit = (deleted) => {
      this.#announce("edit");
      this.#save(deleted >= LARGE_DELETION ? { earlier: this.#withCurrent(true) } : {});
    };
    storage.onRemoved = (key) => this.student && key === nameKey(this.student) && this.open("");
    for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, () => this.#sync());
  }

  get texts() {
    return this.#editor.texts;
  }

  get isBlank() {
    return this.#isBlank(this.texts);
  }

  /** The versions that can be brought back, the newest first. */
  get earlier() {
    return this.#saved.earlier.filter(({ files }) => !areSame(files, this.texts));
  }

  /** The work that was stored with no name, and the students who said that it was theirs. */
  get unnamed() {
    const files = this.#storage.unnamed;
    if (!files || this.#isBlank(files)) return null;
    const takers = this.#storage.list().filter(({ taken }) => taken && areSame(taken, files));
    return { files, takers: takers.map(({ student }) => student) };
  }

  /** Nothing is stored until the first edit. @param {string} student empty for nobody */
  open(student) {
    this.student = student;
    this.#last = this.#storage.read(student);
    this.#editor.load(this.#completed(this.#saved.files));
    this.#announce("replace", "edit", "change");
  }

  /**
   * The current work becomes an earlier version.
   * @param {Texts} texts any file of the lesson that it lacks is blank @param {Partial<Saved>} more
   */
  replace(texts, more = {}) {
    const earlier = this.#withCurrent();
    this.#editor.load(this.#completed(texts));
    this.#announce("replace", "edit");
    this.#save({ earlier, ...more });
  }

  /** Any work that the new name had becomes an earlier version. @param {string} student */
  rename(student) {
    const [former, own] = [this.student, this.#saved];
    const isMove = nameKey(student) !== nameKey(former);
    const other = isMove ? this.#storage.read(student) : null;
    const theirs = other ? [{ files: other.files, time: other.time }, ...other.earlier] : [];
    this.student = student;
    const isKept = this.#save({ ...own, earlier: [...theirs, ...own.earlier] });
    if (isKept && isMove) this.#storage.remove(former);
    this.#announce("change");
  }

  /** Delete the work, its earlier versions, and the unnamed work if only this student claimed it. */
  remove() {
    const takers = this.unnamed?.takers.map(nameKey) ?? [];
    if (takers.join() === nameKey(this.student)) this.#storage.removeUnnamed();
    this.#storage.remove(this.student);
    this.open("");
  }

  /** @returns {Saved} */
  get #saved() {
    const blank = { student: this.student, files: this.blanks[0], time: Date.now(), earlier: [] };
    return this.#storage.read(this.student) ?? this.#last ?? blank;
  }

  /** Returns whether the browser has kept it. @param {Partial<Saved>} more */
  #save(more) {
    if (!this.student) return false;
    const { student, texts } = this;
    this.#last = { ...this.#saved, ...more, student, files: texts, time: Date.now() };
    const isKept = this.#storage.write(this.#last);
    this.#announce("change");
    return isKept;
  }

  /** The earlier versions, with the saved work at their head. @returns {Version[]} */
  #withCurrent(isAutomatic = false) {
    const { files, time, earlier } = this.#saved;
    const twin = earlier.find((version) => areSame(version.files, files));
    if (this.#isBlank(files) || (twin && isAutomatic)) return earlier;
    const versions = [{ files, time, isAutomatic }, ...earlier.filter((each) => each !== twin)];
    const surplus = versions.filter((each) => each.isAutomatic).slice(MOST_AUTOMATIC_VERSIONS);
    return versions.filter((each) => !surplus.includes(each));
  }

  #sync() {
    this.#last = this.#storage.read(this.student) ?? this.#last;
    if (this.#last && !areSame(this.#completed(this.#last.files), this.texts)) {
      this.#editor.load(this.#completed(this.#last.files), { keepsCursors: true });
      this.#announce("edit");
    }
    this.#announce("change");
  }

  /** With any file that the lesson has gained since. @param {Texts} texts */
  #completed(texts) {
    return { ...this.blanks[0], ...texts };
  }

  /** @param {Texts} texts */
  #isBlank(texts) {
    return this.blanks.some((blank) => areSame(blank, texts));
  }

  /** @param {("replace" | "edit" | "change")[]} types */
  #announce(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }
}
