// The first script of the page and of each worker. It unpacks the others, so it can import nothing:
// export/page.py pastes _linker.js before it.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Parts */
/** @typedef {typeof import("../../../../_linker.js").link} Linker */

/**
 * The page's embedded files. They are one gzip: a JSON line of names and sizes, then the contents.
 * @returns {Promise<Parts>}
 */
async function unpack() {
  const element = /** @type {HTMLElement} */ (document.getElementById("parts"));
  const text = atob(element.textContent ?? "");
  element.remove();
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.fromEntries(
    sizes.map(([name, size]) => {
      end += size;
      return [name, bytes.slice(end - size, end)];
    }),
  );
}

/** @param {Linker} link @param {Parts} parts @param {string} script */
function importScript(link, parts, script) {
  const url = link(
    script,
    (path) => new TextDecoder().decode(parts[`scripts/${path}`]),
    (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
  );
  return import(url);
}

/** Call the `main` of the page's own script. @param {Linker} link @param {string} script */
export async function bootPage(link, script) {
  const parts = await unpack();
  await (await importScript(link, parts, script)).main(parts);
}

/** The first message is the worker's task. Later ones wait for worker.js. @param {Linker} link */
export function bootWorker(link) {
  /** @type {unknown[]} */
  const early = [];
  self.onmessage = async ({ data }) => {
    if (early.push(data) > 1) return;
    const script = "processing/hosts/browser/worker/worker.js";
    try {
      (await importScript(link, data.parts, script)).serve(data, early.slice(1));
    } catch (error) {
      self.postMessage({ kind: "crashed", text: String(error) });
    }
  };
}
