// For a touch screen: the keys that the sketch reads, as buttons that can be held.

import { element, say } from "./words.js";

/** @import { Keyboard } from "./keyboard.js" */

/** @type {Record<string, string>} */
const LABELS = {
  ...{ ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" },
  ...{ Enter: "⏎", Backspace: "⌫", Delete: "⌦", Tab: "⇥", Shift: "⇧", Control: "Ctrl" },
};
// In milliseconds, as on a keyboard:
const FIRST_REPEAT = 500;
const NEXT_REPEAT = 50;

export class Pad {
  #keyboard;
  #right = element("right-button", HTMLButtonElement);
  #shown = "";
  /** Ends each key that is held. @type {Map<string, () => void>} */
  #releases = new Map();

  /** @param {Keyboard} keyboard */
  constructor(keyboard) {
    this.#keyboard = keyboard;
    this.#right.onclick = () => this.#right.setAttribute("aria-pressed", `${!this.isRightButton}`);
    const field = element("letters", HTMLInputElement); // it brings up the device's own keyboard
    const tap = (/** @type {string} */ name) => {
      keyboard.press(name, name);
      keyboard.release(name);
    };
    field.oninput = () => {
      for (const letter of field.value) tap(letter);
      field.value = "";
    };
    field.onkeydown = ({ key }) => ["Enter", "Backspace"].includes(key) && tap(key);
    element("pad", HTMLElement).oncontextmenu = (event) => event.preventDefault();
    addEventListener("blur", () => this.#releaseAll());
  }

  /** Whether a finger stands for the mouse's right button. */
  get isRightButton() {
    return this.#right.getAttribute("aria-pressed") === "true";
  }

  /** @param {string[]} names as in `KeyboardEvent.key` @param {boolean} hasRightButton */
  show(names, hasRightButton) {
    if (this.#shown === JSON.stringify([names, hasRightButton])) return;
    this.#shown = JSON.stringify([names, hasRightButton]);
    this.#releaseAll();
    element("keys", HTMLElement).replaceChildren(...names.map((name) => this.#newButton(name)));
    this.#right.hidden = !hasRightButton;
    this.#right.setAttribute("aria-pressed", "false");
  }

  #releaseAll() {
    for (const release of this.#releases.values()) release();
  }

  /** @param {string} name */
  #newButton(name) {
    const button = document.createElement("button");
    button.textContent = name === " " ? say("web-space") : (LABELS[name] ?? name);
    button.dataset.key = name;
    button.tabIndex = -1;
    button.onpointerdown = (event) => {
      event.preventDefault();
      this.#releases.get(name)?.();
      this.#hold(name);
    };
    const release = () => this.#releases.get(name)?.();
    button.onpointerup = button.onpointercancel = button.onpointerleave = release;
    return button;
  }

  /** @param {string} name */
  #hold(name) {
    const repeat = () => {
      this.#keyboard.press(name, name, 0, true);
      timer = setTimeout(repeat, NEXT_REPEAT);
    };
    let timer = setTimeout(repeat, FIRST_REPEAT);
    this.#keyboard.press(name, name);
    this.#releases.set(name, () => {
      clearTimeout(timer);
      this.#releases.delete(name);
      this.#keyboard.release(name);
    });
  }
}
