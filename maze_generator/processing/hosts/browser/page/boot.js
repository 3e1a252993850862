// The first script of the page and of each worker. It unpacks the others, so it imports nothing.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Parts */

export const BOOT = "processing/hosts/browser/page/boot.js";
const IMPORT = /^((?:import|export)\s[^;'"]*?\bfrom\s*)["']([^"']+)["']/gm;

/**
 * The page's files. They are one gzip: a line of JSON with the size of each, and then each.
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

/**
 * An address from which a script can be imported, with those that it imports.
 * @param {Parts} parts @param {string} name @param {Map<string, string>} linked
 * @returns {string}
 */
function link(parts, name, linked = new Map()) {
  let address = linked.get(name);
  if (!address) {
    const text = new TextDecoder().decode(parts[`scripts/${name}`]);
    const source = text.replace(IMPORT, (_, start, wanted) => {
      const other =
        wanted[0] === "." ? new URL(wanted, `file:///${name}`).pathname.slice(1) : wanted;
      return `${start}"${link(parts, other, linked)}"`;
    });
    address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    linked.set(name, address);
  }
  return address;
}

/** Call the `main` of the page's own script. @param {string} name */
export async function bootPage(name) {
  const parts = await unpack();
  await (await import(link(parts, name))).main(parts);
}

/** Wait for a task. */
export function bootWorker() {
  /** @type {unknown[]} */
  const early = [];
  self.onmessage = async ({ data }) => {
    if (early.push(data) > 1) return;
    const name = "processing/hosts/browser/worker/worker.js";
    try {
      (await import(link(data.parts, name))).serve(data, early.slice(1));
    } catch (error) {
      self.postMessage({ kind: "crashed", text: String(error) });
    }
  };
}
