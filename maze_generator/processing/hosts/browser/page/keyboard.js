// A keyboard's keys, and those on the screen, as Processing's events.

import { modifiers } from "./pointer.js";

/** @typedef {{hook: string, key: string, code: number, repeats: boolean, modifiers: number}} KeyInput */

const CODED = "\uffff";

/** Java's codes. Those of the first five are also their characters. @type {Record<string, number>} */
const TYPED = { Backspace: 8, Tab: 9, Enter: 10, Escape: 27, Delete: 127 };
/** @type {Record<string, number>} */
const NOT_TYPED = {
  ...{ Shift: 16, Control: 17, Alt: 18, CapsLock: 20, Insert: 155, Meta: 157 },
  ...{ PageUp: 33, PageDown: 34, End: 35, Home: 36 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => [`F${number}`, 111 + number]),
  ),
};

/** Null for a key that Java has no name for, or that the browser needs. @param {string} name */
function inJava(name) {
  if (name in TYPED) return { key: String.fromCharCode(TYPED[name]), code: TYPED[name] };
  if (name in NOT_TYPED) return { key: CODED, code: NOT_TYPED[name] };
  return name.length === 1 ? { key: name, code: name.toUpperCase().charCodeAt(0) } : null;
}

export class Keyboard {
  /** By physical key, since Shift may change a key's name while it is down. @type {Map<string, {key: string, code: number}>} */
  #held = new Map();
  #send;

  /** @param {HTMLElement} area that receives the keys while it has the focus @param {(input: KeyInput) => void} send */
  constructor(area, send) {
    this.#send = send;
    area.addEventListener("keydown", (event) => {
      const isAltGr = event.getModifierState("AltGraph");
      const isShortcut = ((event.ctrlKey || event.metaKey) && !isAltGr) || event.key === "Tab";
      if (event.target instanceof HTMLButtonElement || !inJava(event.key)) return;
      if (!isShortcut) event.preventDefault();
      this.#press(event.code || event.key, event.key, modifiers(event), event.repeat);
    });
    area.addEventListener("keyup", (event) =>
      this.#release(event.code || event.key, modifiers(event)),
    );
    area.addEventListener("focusout", () => {
      for (const place of this.#held.keys()) this.#release(place);
    });
  }

  /** Buttons whose `data-key` names a key, and a field that brings up a tablet's own keyboard. @param {HTMLElement} pad */
  listenToPad(pad) {
    for (const button of pad.querySelectorAll("button")) {
      const name = button.dataset.key ?? "";
      button.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        this.#press(name, name);
      });
      button.addEventListener("lostpointercapture", () => this.#release(name));
      button.addEventListener("pointerup", () => this.#release(name));
      button.addEventListener("pointerleave", () => this.#release(name));
      button.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    const field = pad.querySelector("input");
    field?.addEventListener("input", () => {
      for (const letter of field.value) {
        this.#press(letter, letter);
        this.#release(letter);
      }
      field.value = "";
    });
  }

  /** @param {string} place @param {string} name */
  #press(place, name, modifiers = 0, repeats = false) {
    const key = inJava(name);
    if (!key) return;
    this.#held.set(place, this.#held.get(place) ?? key);
    const { code } = this.#held.get(place) ?? key;
    this.#send({ hook: "key_pressed", key: key.key, code, repeats, modifiers });
    if (key.key !== CODED)
      this.#send({ hook: "key_typed", key: key.key, code: 0, repeats, modifiers });
  }

  /** @param {string} place */
  #release(place, modifiers = 0) {
    const key = this.#held.get(place);
    this.#held.delete(place);
    if (key) this.#send({ hook: "key_released", ...key, repeats: false, modifiers });
  }
}
