// What a sketch prints, and the field in which the user answers its input().

import { element, onEntered } from "./words.js";

const LONGEST_OUTPUT = 20_000; // characters

export class Terminal {
  #output = element("output", HTMLElement);
  #row = element("ask", HTMLElement);
  #field = element("answer", HTMLInputElement);
  #send;
  #isAsking = false;
  /** Lines that were entered before their question came. @type {string[]} */
  #typedAhead = [];

  /** @param {(line: string) => void} send */
  constructor(send) {
    this.#send = send;
    onEntered("answer", "send-answer", (line) => {
      this.#typedAhead.push(line);
      this.#field.value = "";
      this.#field.focus();
      this.#answer();
    });
  }

  /** Whether the field is shown. It stays between two questions, so that no keystroke is lost. */
  get isOpen() {
    return !this.#row.hidden;
  }

  /** @param {string} text */
  print(text) {
    this.#output.textContent = (this.#output.textContent + text).slice(-LONGEST_OUTPUT);
    requestAnimationFrame(() => this.#output.scrollTo(0, this.#output.scrollHeight));
  }

  ask() {
    this.#isAsking = true;
    this.#row.hidden = false;
    this.print("");
    this.#row.parentElement?.scrollTo(0, this.#row.parentElement.scrollHeight);
    // A student who has gone back to the editor keeps typing there.
    if (!document.activeElement?.closest("[contenteditable], input")) this.#field.focus();
    this.#answer();
  }

  close() {
    this.#isAsking = false;
    this.#typedAhead = [];
    this.#row.hidden = true;
    this.#field.value = "";
  }

  clear() {
    this.close();
    this.#output.textContent = "";
  }

  #answer() {
    const line = this.#isAsking ? this.#typedAhead.shift() : undefined;
    if (line === undefined) return;
    this.#isAsking = false;
    this.#send(line);
  }
}
