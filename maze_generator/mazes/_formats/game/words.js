// The page's texts, in the browser's language.

import { DATA } from "./data.js";

export const LANGUAGE = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
const PLURALS = new Intl.PluralRules(LANGUAGE);

/**
 * A text, with each {field} and {field:singular|plural} filled in.
 * @type {(key: string, values?: Record<string, string | number>) => string}
 */
export function say(key, values = {}) {
  const fields = /{(\w+)(?::(.*?)\|(.*?))?}/g;
  return DATA.texts[key][LANGUAGE].replace(fields, (_, field, singular, plural) => {
    if (singular === undefined) return values[field];
    return PLURALS.select(Number(values[field])) === "one" ? singular : plural;
  });
}
