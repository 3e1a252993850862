// The Check button: run ../worker.py on the student's files, and show its verdict.

import { explainCrash } from "../../../processing/hosts/browser/page/stage.js";
import { element, say } from "../../../processing/hosts/browser/page/words.js";
import { areSame, encoded } from "./texts.js";
import { create } from "./widgets.js";

/** @import { Parts } from "../../../processing/hosts/browser/page/boot.js" */
/** @import { Job, Message, Python } from "../../../processing/hosts/browser/page/python.js" */
/** @import { Settings } from "./lesson.js" */
/** @import { Texts } from "./texts.js" */
/** @typedef {{file: string | null, line: number | null}} Failure */
/** @typedef {{text: string, replay?: object | null}} Advice */

export const WORKER = "maze_generator.course.web.worker";

/** @type {Record<string, string>} */
const STATES = { passed: "web-passed", failed: "web-failed", skipped: "web-skipped" };

export class Checker {
  /** Called at a verdict that has a fault. @type {(failure: Failure) => void} */
  onFault = () => {};
  /** Called with the run options that reproduce a fault. @type {(options: object) => void} */
  onReplay = () => {};
  #python;
  #editor;
  #lesson;
  #data;
  #checked = /** @type {Texts} */ ({});
  #verdict = /** @type {Message | null} */ (null); // of those texts
  #job = /** @type {Job | null} */ (null);
  #step = ""; // empty until the check has begun, and once it is cut short
  #saved = /** @type {object | null} */ (null);
  #silence = 0; // seconds with no message. Timer ticks, so that a suspended page does not time out
  #root = element("verdict", HTMLElement);

  /** @param {Python} python which has preloaded WORKER @param {{texts: Texts}} editor @param {Settings} settings @param {Parts} data */
  constructor(python, editor, { lesson, timeout }, data) {
    this.#lesson = lesson;
    this.#data = data;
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
    this.#start({});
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
    const advice = verdict.failure ? verdict.advice : [];
    this.#show({ status: "outdated", mark: say("web-outdated"), advice });
  }

  /** Cancel any running check. A finished one keeps its verdict. */
  stop() {
    if (this.#job) this.clear();
  }

  /** @param {object} more */
  #start(more) {
    this.#end();
    const files = { ...this.#data, ...encoded(this.#checked) };
    const task = { module: WORKER, files, settings: { lesson: this.#lesson, ...more } };
    this.#job = this.#python.start(task, (message) => this.#hear(message));
  }

  #end() {
    this.#job?.stop();
    this.#job = null;
    this.#step = "";
  }

  /** After a crash or a timeout, a new worker goes on from the saved findings. @param {object} why */
  #cutShort(why) {
    this.#start({ why, step: this.#step, saved: this.#saved });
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
      this.#show({ status: "error", mark: "", advice: [{ text }] });
    } else if (message.kind === "report") {
      this.#end();
      this.#verdict = message;
      this.showVerdict();
      if (message.failure) this.onFault(message.failure);
    }
  }

  /** @param {Record<string, any>} report */
  #show({ status, mark, steps = [], parts = [], advice = [] }) {
    this.#root.dataset.status = status;
    element("mark", HTMLElement).textContent = mark;
    element("steps", HTMLElement).replaceChildren(...steps.map(newItem));
    element("steps", HTMLElement).classList.toggle("short", parts.length > 0);
    element("parts-earned", HTMLElement).replaceChildren(...parts.map(newItem));
    element("advice", HTMLElement).replaceChildren(...advice.flatMap(this.#newAdvice, this));
    this.#root.querySelector(".replay")?.setAttribute("id", "replay");
  }

  /** @param {Advice} advice */
  #newAdvice({ text, replay }) {
    // A picture is indented, and must not wrap.
    const paragraphs = text.split(/(?<=\n\n)/).map((each) => {
      const isPicture = /^( {2}.*\n)+\n?$/.test(each.replace(/\n?$/, "\n"));
      return Object.assign(create("span", each), { className: isPicture ? "picture" : "" });
    });
    const block = create("pre", ...paragraphs);
    if (!replay) return [block];
    const button = Object.assign(create("button", say("web-replay")), { className: "replay" });
    button.onclick = () => this.onReplay({ ...replay, inspect: true });
    return [button, block];
  }
}

/** @param {string[]} row */
function newItem([score, name, state]) {
  const item = create("li", `${score} ${name}`);
  item.className = state;
  item.title = say(STATES[state]);
  return item;
}
