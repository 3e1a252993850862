// The field for the student's name. The editor is hidden until a name is confirmed.
// No name is remembered over a reload, since the next student may be the one who reloads.

import { element, onEntered, say } from "../../../processing/hosts/browser/page/words.js";
import { areClose, nameKey } from "./names.js";
import { asDate, create, notify } from "./widgets.js";

/** @import { Storage } from "./storage.js" */
/** @import { Work } from "./work.js" */

export class StudentField {
  #work;
  #storage;
  #field = element("student", HTMLInputElement);
  #student = ""; // the confirmed name
  #listed = ""; // what the list shows

  /** @param {Work} work @param {Storage} storage */
  constructor(work, storage) {
    this.#work = work;
    this.#storage = storage;
    this.#field.placeholder = say("web-student");
    this.#field.oninput = () => this.#show();
    this.#field.addEventListener("keydown", ({ key }) => key === "Escape" && this.#fill());
    onEntered("student", "begin", (name) => this.#confirm(name.trim()));
    work.addEventListener("change", () => {
      if (work.student === this.#student) this.#show();
      else this.#fill();
    });
    this.#show(); // the student may have begun to type
    this.#field.focus();
  }

  get isConfirmed() {
    return this.#student !== "" && this.#field.value === this.#student;
  }

  /** @param {string} name */
  #confirm(name) {
    if (!nameKey(name)) return this.#field.select();
    if (nameKey(name) !== nameKey(this.#student)) {
      this.#work.open(name);
      notify(this.#greeting(name));
    } else if (name !== this.#student) this.#work.rename(name);
    this.#fill();
    this.#field.blur();
  }

  /** @param {string} name */
  #greeting(name) {
    const saved = this.#storage.read(name);
    if (saved) return say("web-resumed", { student: saved.student, date: asDate(saved.time) });
    const names = this.#storage.list().map(({ student }) => student);
    const close = names.filter((other) => areClose(name, other)).join(", ");
    return say(close ? "web-new-but-close" : "web-new", { student: name, close });
  }

  #fill() {
    this.#field.value = this.#field.title = this.#student = this.#work.student;
    this.#show();
  }

  #show() {
    document.body.toggleAttribute("data-named", this.isConfirmed);
    if (!this.isConfirmed) this.#showList();
  }

  #showList() {
    const rows = this.#storage.list().map(({ student, time }) => [student, asDate(time)]);
    // Rebuilding the buttons when the window gets the focus would lose the click that focused it.
    if (this.#listed === JSON.stringify(rows)) return;
    this.#listed = JSON.stringify(rows);
    const items = rows.map(([student, date]) => {
      const button = create("button", student);
      button.onclick = () => this.#confirm(student);
      return create("li", button, date);
    });
    element("students", HTMLElement).replaceChildren(...items);
  }
}
