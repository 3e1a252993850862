// A keyboard's keys, as Processing's events.

import { CODED, inJava } from "./key_codes.js";
import { modifiers } from "./pointer.js";

/** @import { JavaKey } from "./key_codes.js" */
/** @typedef {JavaKey & {hook: string, repeats: boolean, modifiers: number}} KeyInput */

const TAKES_KEYS = "input, [contenteditable], dialog";

/** The sketch has the keys wherever the focus is, unless the user is typing somewhere else. */
export class Keyboard {
  /** By physical key, since Shift may change a key's name while it is down. @type {Map<string, JavaKey>} */
  #held = new Map();
  #send;

  /**
   * @param {() => boolean} isListening whether a sketch is there to be seen
   * @param {(input: KeyInput) => void} send
   * @param {(isFocused: boolean) => void} onFocus
   */
  constructor(isListening, send, onFocus) {
    this.#send = send;
    addEventListener("keydown", (event) => {
      const { key, code, target } = event;
      if (!(target instanceof Element) || target.closest(TAKES_KEYS)) return;
      const isClick = target.matches("button, a") && [" ", "Enter"].includes(key);
      if (isClick || !isListening() || !inJava(key ?? "")) return;
      const isAltGr = event.getModifierState("AltGraph");
      const isShortcut = ((event.ctrlKey || event.metaKey) && !isAltGr) || key === "Tab";
      if (!isShortcut) event.preventDefault();
      this.press(code || key, key, modifiers(event), event.repeat);
    });
    addEventListener("keyup", (event) => this.release(event.code || event.key, modifiers(event)));

    const tell = (/** @type {boolean} */ isFocused) => {
      if (!isFocused) for (const place of this.#held.keys()) this.release(place);
      onFocus(isFocused);
    };
    const keepsKeys = (/** @type {EventTarget | null} */ it) =>
      it instanceof Element && it.closest(TAKES_KEYS) && !it.closest("#stage");
    addEventListener("focusin", ({ target }) => tell(!keepsKeys(target)));
    addEventListener("focusout", ({ relatedTarget }) => relatedTarget || tell(true));
    addEventListener("focus", () => tell(!keepsKeys(document.activeElement)));
    addEventListener("blur", () => tell(false));
  }

  /** @param {string} place @param {string} name */
  press(place, name, modifiers = 0, repeats = false) {
    const key = inJava(name, place);
    if (!key) return;
    this.#held.set(place, this.#held.get(place) ?? key);
    const { code } = this.#held.get(place) ?? key;
    this.#send({ hook: "key_pressed", key: key.key, code, repeats, modifiers });
    if (key.key !== CODED)
      this.#send({ hook: "key_typed", key: key.key, code: 0, repeats, modifiers });
  }

  /** @param {string} place */
  release(place, modifiers = 0) {
    const key = this.#held.get(place);
    this.#held.delete(place);
    if (key) this.#send({ hook: "key_released", ...key, repeats: false, modifiers });
  }
}
