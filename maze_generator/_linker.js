// Make JavaScript modules importable from their text. A page that is opened from a file cannot
// fetch them, so each page embeds its modules, and pastes this script before its own first one.

const IMPORT = /^((?:import|export)\s[^;'"]*?\bfrom\s*)["']([^"']+)["']/gm;

/**
 * The URL of a module in which each import is replaced by the URL of the imported module.
 * @param {string} entry the module's path
 * @param {(path: string) => string} read gives a module's source
 * @param {(source: string) => string} toUrl makes a "blob:" or "data:" URL
 */
export function link(entry, read, toUrl) {
  /** @type {Record<string, string>} */
  const urls = {};
  /** @param {string} path @returns {string} */
  function urlOf(path) {
    urls[path] ??= toUrl(
      read(path).replace(IMPORT, (_, start, name) => {
        const other = name[0] === "." ? new URL(name, `file:/${path}`).pathname.slice(1) : name;
        return `${start}"${urlOf(other)}"`;
      }),
    );
    return urls[path];
  }
  return urlOf(entry);
}
