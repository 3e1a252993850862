// Python runs in workers, so that the page can always end it. Each runs worker/worker.js.

import { language } from "./words.js";

/** @import { Parts } from "./boot.js" */
/** @typedef {{kind: string} & Record<string, any>} Message */
/** @typedef {{send: (message: Message) => void, stop: () => void}} Job */

export class Python {
  #parts;
  #preloaded;
  #address;
  #snapshot;

  /** @param {Parts} parts @param {string[]} preloaded the modules that every job finds imported */
  constructor(parts, preloaded) {
    this.#parts = parts;
    this.#preloaded = preloaded;
    // From a file, Chromium starts a module as a worker only if its address is "data:".
    const source = `${new TextDecoder().decode(parts["boot.js"])}\nbootWorker(link);`;
    this.#address = `data:text/javascript,${encodeURIComponent(source)}`;
    /** @type {Promise<Uint8Array>} */
    this.#snapshot = new Promise((resolve, reject) => {
      const worker = this.#newWorker({}, (message) => {
        if (message.kind === "snapshot") resolve(message.memory);
        else if (message.kind === "crashed") reject(new Error(message.text));
        else return;
        worker.terminate();
      });
    });
  }

  /** Fulfilled once the memory snapshot is made, and rejected if this browser cannot run Python. */
  get ready() {
    return this.#snapshot.then(() => {});
  }

  /**
   * Call `module.start(browser, settings)` in a new worker, in a folder that has the `files`.
   * If Python itself fails, the last message has the kind "crashed".
   * @param {{module: string, files: Parts, settings: object}} task
   * @param {(message: Message) => void} hear
   * @returns {Job}
   */
  start(task, hear) {
    let isStopped = false;
    const whileWanted = (/** @type {Message} */ message) => isStopped || hear(message);
    const worker = this.#snapshot.then(
      (snapshot) => (isStopped ? null : this.#newWorker({ ...task, snapshot }, whileWanted)),
      (error) => void whileWanted({ kind: "crashed", text: error.message }),
    );
    return {
      send: (message) => void worker.then((it) => it?.postMessage(message)),
      stop() {
        isStopped = true;
        worker.then((it) => it?.terminate());
      },
    };
  }

  /** @param {object} task @param {(message: Message) => void} hear */
  #newWorker(task, hear) {
    const worker = new Worker(this.#address, { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (error) => hear({ kind: "crashed", text: error.message ?? "Worker" });
    worker.postMessage({ parts: this.#parts, preloaded: this.#preloaded, language, ...task });
    return worker;
  }
}
