// The buttons that take the student's work out of the page, or put other work in its place.

import { zipSync } from "fflate";
import { download } from "../../../processing/hosts/browser/page/downloads.js";
import { element, say } from "../../../processing/hosts/browser/page/words.js";
import { WORKER } from "./checker.js";
import { Storage } from "./storage.js";

/** @import { Parts } from "../../../processing/hosts/browser/page/boot.js" */
/** @import { Python } from "../../../processing/hosts/browser/page/python.js" */
/** @import { Editor, Texts } from "./editor.js" */

const ZIP = "labyrinthe.zip";
const MOST_MEGABYTES = 20; // of a zip that is opened

/** @param {Texts} texts @returns {Parts} */
export function encoded(texts) {
  const entries = Object.entries(texts);
  return Object.fromEntries(entries.map(([name, text]) => [name, new TextEncoder().encode(text)]));
}

export class Work {
  /** Called once the editor has other work. */
  onReplaced = () => {};
  #editor;
  #storage;
  #blank;

  /** @param {Editor} editor @param {Python} python @param {Texts} blank */
  constructor(editor, python, blank) {
    editor.texts = blank;
    this.#editor = editor;
    this.#blank = blank;
    this.#storage = new Storage(editor);
    const chooser = element("zip", HTMLInputElement);
    element("download", HTMLButtonElement).onclick = () => this.#download();
    element("download-first", HTMLButtonElement).onclick = () => this.#download();
    element("open", HTMLButtonElement).onclick = () => chooser.click();
    element("start-again", HTMLButtonElement).onclick = async () => {
      if (await ask(say("web-start-again-question"))) this.#replace({});
    };
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault(); // the browser would save the page, without the work
      if (!event.repeat) this.#download();
    });
    chooser.onchange = () => {
      const file = chooser.files?.[0];
      chooser.value = ""; // so that the same file can be chosen again
      if (file) this.#open(file, python);
    };
  }

  #download() {
    const zip = /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(encoded(this.#editor.texts)));
    download(ZIP, new Blob([zip], { type: "application/zip" }));
    this.#storage.noteDownload();
  }

  /** @param {File} file @param {Python} python */
  async #open(file, python) {
    const button = element("open", HTMLButtonElement);
    button.textContent = say("web-opening");
    const texts = await readZip(file, python).catch((error) => void ask(error.message, false));
    button.textContent = say("web-open");
    const hasNothingToLose = JSON.stringify(this.#editor.texts) === JSON.stringify(this.#blank);
    if (texts && (hasNothingToLose || (await ask(say("web-open-question", { name: file.name }))))) {
      this.#replace(texts);
    }
  }

  /** @param {Texts} texts those of the exercise that it lacks are blank */
  #replace(texts) {
    this.#storage.replace({ ...this.#blank, ...texts });
    this.onReplaced();
  }
}

/** Python reads it, as it reads a hand-in. @param {File} file @param {Python} python @returns {Promise<Texts>} */
async function readZip(file, python) {
  if (file.size > MOST_MEGABYTES * 1e6 || !/\.zip$/i.test(file.name)) {
    throw new Error(say("web-not-a-zip", { name: file.name, limit: MOST_MEGABYTES }));
  }
  const files = { [file.name]: new Uint8Array(await file.arrayBuffer()) };
  return new Promise((resolve, reject) => {
    const job = python.start({ module: WORKER, files, settings: { open: file.name } }, (answer) => {
      if (answer.kind === "opened") resolve(answer.files);
      else if (answer.kind === "refused" || answer.kind === "crashed")
        reject(new Error(answer.text));
      else return;
      job.stop();
    });
  });
}

/** Whether the student agrees to replace their work. @param {string} text @returns {Promise<boolean>} */
function ask(text, isQuestion = true) {
  const dialog = element("question", HTMLDialogElement);
  element("question-text", HTMLElement).textContent = text;
  element("cancel", HTMLElement).textContent = say(isQuestion ? "web-keep" : "web-close");
  for (const id of ["download-first", "replace"]) element(id, HTMLElement).hidden = !isQuestion;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "replace");
  });
}
