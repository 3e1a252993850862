// Complete a name as it is typed: the lesson's own, Processing's, and Python's.

import {
  acceptCompletion,
  autocompletion,
  completionStatus,
  selectedCompletionIndex,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { language } from "../../../processing/hosts/browser/page/words.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView } from "@codemirror/view" */
/** @typedef {{name: string, detail: string, help: Record<string, string>}} Name */

const WORD = /[\p{L}_][\p{L}\p{N}_]*$/u;
const DEFINITION =
  /^([ \t]*)(?:def|class) +([\p{L}\p{N}_]+)(\(.*\))?.*\n?\s*(?:"""(.*?)(?:"""|$))?/gmu;
const ATTRIBUTE = /\bself\.([\p{L}\p{N}_]+) *=/gu;
const PROSE = ["Comment", "String", "FormatString"];

/** @param {Name[]} names Processing's @param {() => string[]} texts of every tab */
export function completion(names, texts) {
  const processing = names.map(({ name, detail, help }) => ({
    label: name,
    detail,
    info: help[language],
  }));

  /** @param {CompletionContext} context */
  async function complete(context) {
    const word = context.matchBefore(WORD);
    const from = word?.from ?? context.pos;
    const isMember = context.state.sliceDoc(from - 1, from) === ".";
    const isProse = PROSE.includes(syntaxTree(context.state).resolveInner(context.pos, -1).name);
    if (isProse || !(word || isMember || context.explicit)) return null;
    const all = [...defined(texts().join("\n"), isMember)];
    if (!isMember) {
      const python = (await globalCompletion(context))?.options.filter(({ apply }) => !apply) ?? [];
      all.push(...(localCompletionSource(context)?.options ?? []), ...processing, ...python);
    }
    const firsts = new Map(all.reverse().map((each) => [each.label, each]));
    const typed = (word?.text ?? "").toLowerCase();
    const options = [...firsts.values()].filter(({ label }) =>
      label.toLowerCase().startsWith(typed),
    );
    return { from, options };
  }

  // Nothing is selected until an arrow is pressed, so Enter still ends a line. Tab takes the first.
  return [
    autocompletion({
      override: [complete],
      selectOnOpen: false,
      interactionDelay: 0,
      icons: false,
    }),
    keymap.of([{ key: "Tab", run: acceptFirst }]),
  ];
}

/** @param {EditorView} view */
function acceptFirst(view) {
  if (completionStatus(view.state) !== "active") return false;
  view.dispatch({ effects: setSelectedCompletion(selectedCompletionIndex(view.state) ?? 0) });
  acceptCompletion(view);
  return true;
}

/**
 * The functions and classes of the tabs or, after a dot, their methods and attributes.
 * @param {string} text @param {boolean} isMember @returns {Generator<Completion>}
 */
function* defined(text, isMember) {
  for (const [, indent, label, detail, info] of text.matchAll(DEFINITION)) {
    if (Boolean(indent) === isMember && !label.startsWith("__"))
      yield { label, detail, info, boost: 1 };
  }
  if (isMember) for (const [, label] of text.matchAll(ATTRIBUTE)) yield { label };
}
