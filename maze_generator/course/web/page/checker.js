// The Check button: run ../worker.py on the student's files, and show its verdict.

import { explainCrash } from "../../../processing/hosts/browser/page/stage.js";
import { element, say } from "../../../processing/hosts/browser/page/words.js";
import { areSame, encoded } from "./texts.js";

/** @import { Parts } from "../../../processing/hosts/browser/page/boot.js" */
/** @import { Job, Message, Python } from "../../../processing/hosts/browser/page/python.js" */
/** @import { Texts } from "./texts.js" */
/**
 * @typedef {object} Failure
 * @property {string} step
 * @property {string | null} file
 * @property {number | null} line
 * @property {{w: number | null, seed: number} | null} case
 * @property {number} frames_before
 */

export const WORKER = "maze_generator.course.web.worker";

export class Checker {
  /** Called at a verdict that has a fault. @type {(failure: Failure) => void} */
  onFault = () => {};
  /** Called with the run options that reproduce a fault of draw(). @type {(options: object) => void} */
  onReplay = () => {};
  #python;
  #editor;
  #checked = /** @type {Texts} */ ({});
  #verdict = /** @type {Message | null} */ (null); // of those texts
  #job = /** @type {Job | null} */ (null);
  #step = ""; // empty until the check has begun, and once it is cut short
  #saved = /** @type {object | null} */ (null);
  #silence = 0; // seconds with no message. Timer ticks, so that a suspended page does not time out
  #root = element("verdict", HTMLElement);

  /** @param {Python} python which has preloaded WORKER @param {{texts: Texts}} editor @param {number} timeout in seconds */
  constructor(python, editor, timeout) {
    this.#python = python;
    this.#editor = editor;
    setInterval(() => {
      if (this.#step && ++this.#silence > timeout) this.#cutShort({ timeout });
    }, 1000);
    this.clear();
  }

  /** Start a check, and cancel any that is running. */
  check() {
    this.#saved = this.#verdict = null;
    this.#checked = this.#editor.texts;
    this.#start(encoded(this.#checked), {});
    this.#show({ status: "checking", mark: say("web-loading") });
  }

  /** Cancel any running check, and forget the verdict. */
  clear() {
    this.#end();
    this.#verdict = null;
    this.#show({ status: "none", mark: say("web-not-checked") });
  }

  /** A mark is shown only beside the code that earned it. A hint stays while the student edits. */
  showVerdict() {
    const verdict = this.#verdict;
    if (!verdict) return;
    if (areSame(this.#checked, this.#editor.texts)) return this.#show(verdict);
    const text = verdict.failure ? verdict.text : "";
    this.#show({ status: "outdated", mark: say("web-outdated"), text });
  }

  /** Cancel any running check. A finished one keeps its verdict. */
  stop() {
    if (this.#job) this.clear();
  }

  /** @param {Parts} files @param {object} settings */
  #start(files, settings) {
    this.#end();
    const task = { module: WORKER, files, settings };
    this.#job = this.#python.start(task, (message) => this.#hear(message));
  }

  #end() {
    this.#job?.stop();
    this.#job = null;
    this.#step = "";
  }

  /** After a crash or a timeout, a new worker makes the verdict from the saved partial results. @param {object} why */
  #cutShort(why) {
    this.#start({}, { why, step: this.#step, saved: this.#saved });
  }

  /** @param {Message} message */
  #hear(message) {
    this.#silence = 0;
    if (message.kind === "saved") this.#saved = message.saved;
    else if (message.kind === "step" && message.step !== this.#step) {
      this.#step = message.step;
      this.#show({ status: "checking", mark: say("web-checking", { step: message.title }) });
    } else if (message.kind === "crashed" && this.#step) {
      this.#cutShort({ crash: explainCrash(message), status: message.status });
    } else if (message.kind === "crashed" || message.kind === "refused") {
      const text = message.kind === "refused" ? message.text : explainCrash(message);
      this.#end();
      this.#show({ status: "error", mark: "", text });
    } else if (message.kind === "report") {
      this.#end();
      this.#verdict = message;
      this.showVerdict();
      if (message.failure) this.onFault(message.failure);
    }
  }

  /** @param {Record<string, any>} report */
  #show({ status, mark, steps = [], parts = [], text = "", failure = null }) {
    this.#root.dataset.status = status;
    element("mark", HTMLElement).textContent = mark;
    element("steps", HTMLElement).replaceChildren(...steps.map(newItem));
    element("parts-earned", HTMLElement).replaceChildren(...parts.map(newItem));
    element("advice", HTMLElement).textContent = text;
    const replay = element("replay", HTMLButtonElement);
    replay.hidden = !(failure?.step === "draw" && failure.case);
    replay.onclick = () => {
      const { w, seed } = failure.case;
      const knobs = w ? { w: String(w) } : {};
      this.onReplay({ knobs, seed, inspect: true, pause_at: failure.frames_before });
    };
  }
}

/** @param {string[]} row */
function newItem([score, name, state]) {
  const item = document.createElement("li");
  item.className = state;
  item.textContent = `${score} ${name}`;
  return item;
}
