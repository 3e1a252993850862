// A worker's first script. It is sent the others, and links them: _linker.js is pasted before it.

/** @typedef {typeof import("../../../../_linker.js").link} Linker */

const ENTRY = "processing/hosts/browser/worker/worker.js";
const TYPE = "text/javascript";

/** @param {Linker} link */
export function bootWorker(link) {
  self.onmessage = async ({ data: scripts }) => {
    const load = (/** @type {(text: string) => string} */ toUrl) =>
      import(link(ENTRY, (path) => scripts[path], toUrl));
    try {
      // WebKit refuses "blob:" modules to a worker with no origin. "data:" ones load more slowly.
      await load((text) => URL.createObjectURL(new Blob([text], { type: TYPE }))).catch(() =>
        load((text) => `data:${TYPE},${encodeURIComponent(text)}`),
      );
      self.postMessage({ kind: "loaded" });
    } catch (error) {
      self.postMessage({ kind: "crashed", text: String(error).slice(0, 200) });
    }
  };
}
