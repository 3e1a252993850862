// The stage is the part of a page that shows a running sketch: canvas, panel, output and errors.

import { download, offer } from "./downloads.js";
import { Keyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { element, say } from "./words.js";

/** @import { Parts } from "./boot.js" */
/** @import { Job, Message, Python } from "./python.js" */
/** @typedef {"loading" | "running" | "ended" | "failed"} State */
/** @typedef {{message: string, file?: string | null, line?: number | null}} Failure */
/** @typedef {{sketch: string, files: Parts, options: object}} Sketch the main file's name, every file, and Python's `Options` */

export const SESSION = "maze_generator.processing.hosts.browser.worker.session";

const LONGEST_OUTPUT = 20_000; // characters
// In milliseconds:
const SLIDER_DELAY = 150; // for which a slider must stay still, before the sketch restarts
const STUCK = 3000; // with no message from the worker, after which the page suggests Stop

export class Stage {
  /** Called when the state or `hasPanel` changes. */
  onState = () => {};
  /** Called once for each error of the sketch. @type {(failure: Failure) => void} */
  onFailure = () => {};
  hasPanel = false;
  #python;
  #job = /** @type {Job | null} */ (null);
  #size = [100, 100];
  #room = [0, 0]; // the panel's
  #silence = /** @type {number | null} */ (null); // null until Python has started
  #sliderTimer = 0;
  #root = element("stage", HTMLElement);
  #canvas = element("sketch", HTMLCanvasElement);
  #output = element("output", HTMLElement);
  #status = element("status", HTMLElement);

  /** @param {Python} python which has preloaded SESSION */
  constructor(python) {
    this.#python = python;
    const input = (/** @type {object} */ event) => this.#job?.send({ kind: "input", ...event });
    listenToPointer(this.#canvas, () => this.#size, input);
    listenToPointer(
      element("panel", HTMLCanvasElement),
      () => this.#room,
      (event) => {
        this.#job?.send({ kind: "panel", ...event });
        clearTimeout(this.#sliderTimer);
        this.#sliderTimer = setTimeout(() => this.#job?.send({ kind: "settle" }), SLIDER_DELAY);
      },
    );
    new ResizeObserver(() => {
      if (this.#measureRoom()) this.#job?.send({ kind: "room", room: this.#room });
    }).observe(element("pictures", HTMLElement));
    new Keyboard(this.#root, input).listenToPad(element("pad", HTMLElement));
    for (const type of ["focusin", "focusout"]) {
      this.#root.addEventListener(type, () =>
        this.#job?.send({ kind: "focus", isFocused: type === "focusin" }),
      );
    }
    setInterval(() => this.#checkIfStuck(), STUCK / 6);
  }

  /** Whether it has a sketch, even one that has ended: its panel still answers. */
  get isBusy() {
    return this.#job !== null;
  }

  /** For a page that runs nothing until it is asked: say when Python is ready, or cannot be. */
  async wait() {
    const crash = await this.#python.ready.catch((error) => error);
    if (this.#job) return;
    if (crash) return this.#hear({ kind: "crashed", text: crash.message });
    this.#setState("ended");
    this.#status.textContent = say("web-ready");
  }

  /** Start a sketch, and stop any that is running. @param {Sketch} sketch */
  run({ sketch, files, options }) {
    this.#job?.stop();
    this.#silence = null;
    this.#output.textContent = "";
    this.#setState("loading");
    const screen = [innerWidth, innerHeight, devicePixelRatio];
    this.#root.toggleAttribute("data-panel", "inspect" in options && Boolean(options.inspect));
    this.#measureRoom();
    const task = {
      module: SESSION,
      files,
      settings: { sketch, options, screen, room: this.#room },
    };
    this.#job = this.#python.start(task, (message) => this.#hear(message));
    this.focus();
  }

  /** End the sketch, even in an endless loop. Its last picture stays. */
  stop() {
    this.#job?.stop();
    this.#job = null;
    if (document.body.dataset.state !== "failed") this.#setState("ended");
    this.#status.textContent = say("web-stopped");
  }

  /** Erase what the last sketch drew, printed and saved. */
  clear() {
    for (const canvas of this.#root.querySelectorAll("canvas")) {
      canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
    }
    this.#output.textContent = element("failure", HTMLElement).textContent = "";
    const saved = element("saved", HTMLElement);
    for (const link of saved.querySelectorAll("a")) link.remove();
    saved.hidden = true;
  }

  /** Do one of the controls' actions, such as "panel" or "pause". @param {string} action */
  act(action) {
    this.#job?.send({ kind: "do", action });
    this.focus();
  }

  focus() {
    this.#root.focus({ preventScroll: true });
  }

  /** Returns whether the panel is open, and has a new size. */
  #measureRoom() {
    const { clientWidth, clientHeight } = element("pictures", HTMLElement);
    const isNew = String([clientWidth, clientHeight]) !== String(this.#room);
    if (!isNew || !clientWidth || !this.#root.hasAttribute("data-panel")) return false;
    this.#room = [clientWidth, clientHeight];
    return true;
  }

  /** @param {Message} message */
  #hear(message) {
    this.#silence = 0;
    this.#root.removeAttribute("data-stuck");
    switch (message.kind) {
      case "started":
        return this.#setState("running");
      case "pictures":
        for (const { name, image } of message.pictures)
          show(element(name, HTMLCanvasElement), image);
        return requestAnimationFrame(() => this.#job?.send({ kind: "shown" }));
      case "status":
        return this.#showStatus(message);
      case "output":
        this.#output.textContent = (this.#output.textContent + message.text).slice(-LONGEST_OUTPUT);
        return requestAnimationFrame(() => this.#output.scrollTo(0, this.#output.scrollHeight));
      case "saved":
        if (message.isAskedByUser) return download(message.name, message.file);
        return offer(element("saved", HTMLElement), message.name, message.file);
      case "cursor":
        return this.#canvas.style.setProperty("cursor", message.text);
      case "title":
        document.title = message.text;
        return;
      case "crashed":
        this.stop();
        return this.#setState("failed", {
          message: explainCrash(message),
          file: message.file,
          line: message.line,
        });
    }
  }

  /** @param {Message} status */
  #showStatus({ state, failure, size, hasPanel, inset, draws, hasKeys, hasWheel, hint }) {
    this.#size = size;
    this.hasPanel = hasPanel;
    this.#root.style.setProperty("--width", size[0]);
    this.#root.style.setProperty("--height", size[1]);
    this.#root.toggleAttribute("data-panel", hasPanel);
    const picture = element("picture", HTMLElement);
    picture.dataset.inset = inset ? (inset.isLarge ? "large" : "small") : "none";
    picture.toggleAttribute("data-past", Boolean(inset?.isPast));
    ["--x", "--y", "--across"].forEach((name, index) => {
      picture.style.setProperty(name, `${100 * (inset?.box[index] ?? 0)}%`);
    });
    this.#root.toggleAttribute("data-text-only", !draws);
    this.#root.toggleAttribute("data-keys", hasKeys);
    this.#canvas.toggleAttribute("data-wheel", hasWheel);
    this.#setState(state, failure);
    if (!failure) this.#status.textContent = hint;
  }

  /** @param {State} state @param {Failure | null} failure */
  #setState(state, failure = null) {
    document.body.dataset.state = state;
    this.#root.removeAttribute("data-stuck");
    this.#status.textContent = state === "loading" ? say("web-loading") : "";
    const shown = element("failure", HTMLElement);
    if (failure && failure.message !== shown.textContent) this.onFailure(failure);
    shown.textContent = failure?.message ?? "";
    this.onState();
  }

  /** Ping the worker. Timer ticks are counted, not time, so a suspended page does not seem stuck. */
  #checkIfStuck() {
    if (!this.#job || this.#silence === null) return;
    if (!this.#silence) this.#job.send({ kind: "ping" });
    this.#silence += STUCK / 6;
    this.#root.toggleAttribute("data-stuck", this.#silence > STUCK);
  }
}

/** @param {Message} crash */
export function explainCrash({ isTooDeep, text, file, line }) {
  const cause = isTooDeep ? say("web-too-deep") : say("web-crashed", { cause: text });
  return file ? `${say("web-place", { file: file.split("/").pop(), line })}\n${cause}` : cause;
}

/** @param {HTMLCanvasElement} canvas @param {ImageData} image */
function show(canvas, image) {
  if (canvas.width !== image.width || canvas.height !== image.height) {
    canvas.width = image.width;
    canvas.height = image.height;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
