// Translate the page into the browser's language, and find and connect its elements.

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

/**
 * Call `take` at Enter in a field, or at a click on its button. A page has no <form>, since a
 * portal's sandbox forbids them.
 * @param {string} fieldId @param {string} buttonId @param {(text: string) => void} take
 */
export function onEntered(fieldId, buttonId, take) {
  const field = element(fieldId, HTMLInputElement);
  element(buttonId, HTMLButtonElement).onclick = () => take(field.value);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // or it would also press whatever gets the focus
    take(field.value);
  });
}

/** Fill in each element that has a `data-say` or a `data-label`, and let buttons close dialogs. */
export function preparePage() {
  for (const button of document.querySelectorAll("[data-close]")) {
    const answer = button.getAttribute("data-close") ?? "";
    button.addEventListener("click", () => button.closest("dialog")?.close(answer));
  }
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-say]")) {
    each.textContent = say(each.getAttribute("data-say") ?? "");
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.getAttribute("data-label") ?? ""));
  }
}
