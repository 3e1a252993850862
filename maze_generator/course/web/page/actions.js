// The buttons that download, open, reset, rename or remove a student's work.

import { element, onEntered, say } from "../../../processing/hosts/browser/page/words.js";
import { nameKey } from "./names.js";
import { areSame } from "./texts.js";
import { listVersions, replaceWork } from "./versions.js";
import { ask, notify, onZipChosen, tell } from "./widgets.js";
import { downloadZip, haveSameBytes, readZip } from "./zips.js";

/** @import { Python } from "../../../processing/hosts/browser/page/python.js" */
/** @import { Settings } from "./lesson.js" */
/** @import { Storage } from "./storage.js" */
/** @import { Work } from "./work.js" */

export class Actions {
  #work;
  #storage;
  #python;
  #settings;
  #more = element("more-dialog", HTMLDialogElement);
  #newName = element("new-name", HTMLInputElement);

  /** @param {Work} work @param {Storage} storage @param {Python} python @param {Settings} settings */
  constructor(work, storage, python, settings) {
    this.#settings = settings;
    this.#work = work;
    this.#storage = storage;
    this.#python = python;
    const buttons = {
      download: () => this.download(),
      "start-again": () => this.#startAgain(),
      more: () => this.#showMore(),
      "see-unnamed": () => this.#showMore(),
      remove: () => this.#downloadAndRemove(),
    };
    for (const [id, action] of Object.entries(buttons)) {
      element(id, HTMLButtonElement).onclick = action;
    }
    onZipChosen("open", (file) => this.#open(file));
    onEntered("new-name", "take-name", (name) => this.#rename(name.trim()));
    work.addEventListener("edit", () => notify(""));
    // An open dialog is about the previous work, so it must not act on the new one.
    work.addEventListener("replace", () => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
  }

  download() {
    const zip = downloadZip(this.#work.student, this.#work.texts, this.#settings);
    notify(say("web-download-asked", { name: zip.name }));
    return zip;
  }

  async #startAgain() {
    const { student } = this.#work;
    if (await ask(say("web-start-again-question", { student }))) replaceWork(this.#work, {});
  }

  /** @param {File} file */
  async #open(file) {
    const { student } = this.#work;
    const button = element("open", HTMLButtonElement);
    button.textContent = say("web-opening");
    const zip = await readZip(file, this.#python, this.#settings).catch((error) =>
      tell(error.message),
    );
    button.textContent = say("web-open");
    if (!zip || student !== this.#work.student) return;
    const isAnothers = zip.student && nameKey(zip.student) !== nameKey(student);
    const key = isAnothers ? "web-open-anothers-question" : "web-open-question";
    const question = say(key, { name: file.name, student, owner: zip.student });
    if ((this.#work.isBlank && !isAnothers) || (await ask(question))) {
      replaceWork(this.#work, zip.files);
    }
  }

  #showMore() {
    listVersions(this.#work);
    this.#newName.value = this.#work.student;
    this.#more.showModal();
  }

  /** @param {string} name */
  async #rename(name) {
    if (!nameKey(name)) return this.#newName.select();
    this.#more.close();
    const other = nameKey(name) !== nameKey(this.#work.student) && this.#storage.read(name);
    if (other && this.#work.isBlank) this.#work.open(name);
    else if (!other || (await ask(say("web-rename-question", { student: other.student })))) {
      this.#work.rename(name);
      notify(say("web-renamed", { student: name }));
    }
  }

  /** The download may be blocked, so nothing is removed until the student has selected the zip. */
  #downloadAndRemove() {
    const { student, texts, earlier } = this.#work;
    this.#more.close();
    element("removal", HTMLDialogElement).showModal();
    const zip = this.download();
    const text = element("removal-text", HTMLElement);
    text.textContent = say("web-remove-question", { name: zip.name });
    element("removal-earlier", HTMLElement).hidden = earlier.length === 0;
    onZipChosen("show-zip", async (file) => {
      const isCopy = await haveSameBytes(file, zip).catch(() => false);
      if (!isCopy) text.textContent = say("web-remove-other-file", { name: zip.name });
      else if (student === this.#work.student && areSame(texts, this.#work.texts)) {
        this.#work.remove();
        notify(say("web-removed", { student, name: file.name }));
      } else {
        element("removal", HTMLDialogElement).close();
        tell(say("web-remove-changed"));
      }
    });
  }
}
