// Start Python, give it one task, and pass it the page's messages. page/python.js starts this.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it comes with no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Browser } from "./browser.js";
import { Outbox } from "./outbox.js";
import { addFont, DEFAULT_FAMILY } from "./painter/fonts.js";

/**
 * @typedef {object} Task
 * @property {Record<string, Uint8Array<ArrayBuffer>>} parts the page's, by name
 * @property {Uint8Array} [snapshot] of Python's memory, from an earlier worker
 * @property {string[]} preloaded the modules that a snapshot holds
 * @property {string} language
 * @property {string} [module] whose `start` is called. With none, the task is only the snapshot
 * @property {Record<string, Uint8Array<ArrayBuffer>>} files the sketch's, by their paths
 * @property {object} settings for `start`
 */

const ORIGIN = "https://page.invalid/"; // Pyodide wants an address. Nothing is sent to it
const LIBRARY = "/library";
const FOLDER = "/sketch";

const outbox = new Outbox();
let fatalTraceback = ""; // what Python prints at a fatal error

/** @param {Task} task @param {object[]} waiting the messages that have come so far */
export async function serve(task, waiting) {
  let hear = (/** @type {object} */ message) => void waiting.push(message);
  self.onmessage = ({ data }) => {
    if (data.kind === "ping") outbox.post(data);
    else if (data.kind === "shown") outbox.acknowledge();
    else hear(data);
  };
  try {
    const python = await startPython(task);
    if (!task.module) return;
    const browser = new Browser(outbox, python.FS, () => hear({ kind: "wake" }));
    await addFont(DEFAULT_FAMILY, task.parts["font.ttf"]);
    for (const [name, bytes] of Object.entries(task.files)) {
      write(python.FS, `${FOLDER}/${name}`, bytes);
      await browser.prepare(`${FOLDER}/${name}`, bytes);
    }
    python.FS.mkdirTree(FOLDER);
    python.FS.chdir(FOLDER);
    outbox.post({ kind: "started" });
    const take = python.pyimport(task.module).start(browser, JSON.stringify(task.settings));
    hear = (message) => {
      try {
        take(JSON.stringify(message));
        outbox.flush();
      } catch (error) {
        crash(error);
      }
    };
    waiting.forEach(hear);
    outbox.flush();
  } catch (error) {
    crash(error);
  }
}

/** @param {any} disk Pyodide's files @param {string} path @param {Uint8Array} bytes */
function write(disk, path, bytes) {
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, bytes);
}

/** Python itself has failed, or exited with a status. @param {any} error */
function crash(error) {
  const isTooDeep = /call stack|too much recursion/i.test(String(error));
  const [, file, line] = new RegExp(`"(${FOLDER}/.+)", line (\\d+)`).exec(fatalTraceback) ?? [];
  const cause = { text: String(error), status: error?.status, isTooDeep };
  outbox.post({ kind: "crashed", ...cause, file, line: Number(line) });
}

/**
 * Compiling our modules takes seconds. So the first worker sends the page a snapshot of its memory,
 * from which the later ones start.
 * @param {Task} task
 */
async function startPython({ parts, snapshot, preloaded, language }) {
  self.fetch = async (address) => {
    const name = String(address).replace(ORIGIN, "");
    if (!(name in parts)) throw new TypeError(name);
    return new Response(parts[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const python = await loadPyodide({
    indexURL: ORIGIN,
    lockFileContents: new TextDecoder().decode(parts["pyodide-lock.json"]),
    env: {
      LANGUAGE: language,
      PYTHONHASHSEED: "0",
      PYTHONPATH: LIBRARY,
      PYTHONDONTWRITEBYTECODE: "1",
    },
    createPyodideModule,
    async fsInit(disk) {
      for (const [name, bytes] of Object.entries(parts)) {
        if (`/${name}`.startsWith(`${LIBRARY}/`)) write(disk, `/${name}`, bytes);
      }
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    python.runPython(`import ${preloaded.join(", ")}`);
    const memory = /** @type {any} */ (python).makeMemorySnapshot();
    self.postMessage({ kind: "snapshot", memory }, [memory.buffer]);
  }
  for (const listen of [python.setStdout, python.setStderr]) {
    const decoder = new TextDecoder();
    const print = (/** @type {Uint8Array} */ bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      if (fatalTraceback || text.startsWith("Stack (most recent call first)"))
        fatalTraceback += text;
      else outbox.print(text);
      return bytes.length;
    };
    listen({ write: print, isatty: true });
  }
  return python;
}
