// The page's first script. It unpacks the others, so it can import nothing: export/page.py pastes
// _linker.js before it.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Parts */
/** @typedef {typeof import("../../../../_linker.js").link} Linker */
/**
 * @typedef {object} Runtime what each worker needs
 * @property {Record<string, string>} scripts by their paths
 * @property {WebAssembly.Module} wasm
 * @property {Parts} parts
 */

/**
 * Embedded files. They are one gzip: a JSON line of names and sizes, then the contents.
 * @param {string} id @returns {Promise<Parts>}
 */
async function unpack(id) {
  const element = /** @type {HTMLElement} */ (document.getElementById(id));
  const text = atob(element.textContent ?? "");
  element.textContent = "";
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
      return [name, bytes.subarray(end - size, end)];
    }),
  );
}

/** @param {Parts} parts */
function scriptsOf(parts) {
  const found = Object.entries(parts).filter(([name]) => name.startsWith("scripts/"));
  const decoder = new TextDecoder();
  return Object.fromEntries(
    found.map(([name, bytes]) => [name.slice("scripts/".length), decoder.decode(bytes)]),
  );
}

/** @returns {Promise<Runtime>} */
async function unpackRuntime() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const [wasm, parts] = await Promise.all([
    unpack("wasm").then(({ wasm }) => WebAssembly.compile(wasm)),
    unpack("python"),
  ]);
  return { scripts: scriptsOf(parts), wasm, parts };
}

/**
 * Call the `main` of the page's own script, while the rest of the file may still be arriving.
 * @param {Linker} link @param {string} script
 */
export async function bootPage(link, script) {
  const parts = await unpack("parts");
  const scripts = scriptsOf(parts);
  const toUrl = (/** @type {string} */ text) =>
    URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const { main } = await import(link(script, (path) => scripts[path], toUrl));
  const runtime = new Promise((resolve) => setTimeout(resolve)).then(unpackRuntime);
  main(parts, runtime);
  await runtime;
}
