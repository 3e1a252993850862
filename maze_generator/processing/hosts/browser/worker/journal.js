// input() must wait for the page. But a worker hears nothing until its Python returns, and no way
// of waiting in mid-line works in every browser, from a file.
//
// So a worker that reaches input() hands its notes to the page, and is ended. Another starts from
// the same snapshot, and is silently given the same messages, clock readings and random bytes. That
// is all that Python learns from outside, so it reaches the same line in the same state, and this
// time it has the answer.

/** @import { Notes } from "./task.js" */
/** @import { Outbox } from "./outbox.js" */

const never = new Int32Array(
  new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer,
);

export class Journal {
  #notes;
  #outbox;
  #answersRead = 0;
  #answersToCatchUp;

  /** @param {Outbox} outbox @param {Notes} [notes] an earlier worker's */
  constructor(outbox, notes) {
    const origin = performance.timeOrigin;
    this.#notes = notes ?? { messages: [], lastHeard: 0, answers: [], origin, readings: {} };
    this.#outbox = outbox;
    this.#answersToCatchUp = notes ? notes.answers.length + 1 : 0;
    outbox.isMuted = Boolean(notes);
  }

  /** From now on, note what the clocks and the random source give, or give the same again. */
  open() {
    const [now, date] = [performance.now.bind(performance), Date.now];
    const offset = performance.timeOrigin - this.#notes.origin;
    performance.now = this.#noted("now", () => now() + offset);
    Date.now = this.#noted("date", date);
    const fill = crypto.getRandomValues.bind(crypto);
    const bytes = this.#noted("random", (length) => fill(new Uint8Array(length)));
    crypto.getRandomValues = (/** @type {any} */ view) => {
      new Uint8Array(view.buffer, view.byteOffset, view.byteLength).set(bytes(view.byteLength));
      return view;
    };
  }

  /** Only changes are kept: a loop may read a clock a million times. @param {string} name @param {(given?: any) => any} read */
  #noted(name, read) {
    this.#notes.readings[name] ??= { length: 0, changes: new Map() };
    const readings = this.#notes.readings[name];
    let [count, last] = [0, /** @type {any} */ (null)];
    return (/** @type {any} */ given = null) => {
      if (count === readings.length) {
        const value = read(given);
        if (value !== last) readings.changes.set(count, value);
        readings.length++;
      }
      last = readings.changes.get(count++) ?? last;
      return last;
    };
  }

  /** @param {string} message @param {number} [number] if it is the page's */
  note(message, number) {
    this.#notes.messages.push(message);
    this.#notes.lastHeard = number ?? this.#notes.lastHeard;
  }

  /**
   * Catch up with the earlier worker. All but the last message are played while the user types.
   * @param {(message: string) => void} give @param {Promise<string>} answer
   */
  async replay(give, answer) {
    const { messages, answers } = this.#notes;
    for (const message of messages.slice(0, -1)) give(message);
    answers.push(await answer);
    give(messages[messages.length - 1]);
    if (this.#outbox.isMuted) throw new Error("input() was not reached again");
    this.#outbox.post({ kind: "resumed" });
  }

  /** The next answer. If there is none yet, this never returns. */
  readLine() {
    const { answers } = this.#notes;
    this.#outbox.isMuted = this.#answersRead + 1 < this.#answersToCatchUp;
    if (this.#answersRead < answers.length) return answers[this.#answersRead++];
    this.#outbox.post({ kind: "question", notes: this.#notes });
    for (;;) this.sleep(1);
  }

  /** A wait that was made once is not made again. @param {number} seconds */
  sleep(seconds) {
    if (!this.#outbox.isMuted) Atomics.wait(never, 0, 0, seconds * 1000);
  }
}
