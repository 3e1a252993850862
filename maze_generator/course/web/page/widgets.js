// Small pieces of interface that the lesson's scripts share.

import { element, language, say } from "../../../processing/hosts/browser/page/words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {(string | Node)[]} children
 */
export function create(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

/** @param {number} time */
export function asDate(time) {
  return new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** Show a notice under the editor. @param {string} text */
export function notify(text) {
  element("notice", HTMLElement).textContent = text;
}

/** Whether the student agrees to replace work. @param {string} text @returns {Promise<boolean>} */
export function ask(text, isQuestion = true) {
  const dialog = element("question", HTMLDialogElement);
  element("question-text", HTMLElement).textContent = text;
  element("cancel", HTMLElement).textContent = say(isQuestion ? "web-cancel" : "web-close");
  element("replace", HTMLElement).hidden = !isQuestion;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "replace");
  });
}

/** @param {string} text */
export function tell(text) {
  ask(text, false);
}

/** Make a button open the file chooser, for a zip. @param {string} id @param {(file: File) => void} take */
export function onZipChosen(id, take) {
  const chooser = Object.assign(create("input"), { type: "file", accept: ".zip,application/zip" });
  element(id, HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  };
}
