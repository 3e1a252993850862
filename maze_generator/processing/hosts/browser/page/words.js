// Translate the page into the browser's language, and find its elements by id.

/** @type {"fr" | "en"} */
export const language = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";

/**
 * @template {HTMLElement} Kind
 * @param {string} id @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(id);
  return found;
}

/** @type {Record<string, Record<string, string>>} */
const catalogue = JSON.parse(element("words", HTMLScriptElement).text);

/** @param {string} key @param {Record<string, string | number>} values for its {fields} */
export function say(key, values = {}) {
  return catalogue[key][language].replace(/\{(\w+)\}/g, (_, field) => String(values[field]));
}

/** Fill in each element that has a `data-say` or a `data-label`. */
export function translate() {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-say]")) {
    each.textContent = say(each.getAttribute("data-say") ?? "");
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.getAttribute("data-label") ?? ""));
  }
}
