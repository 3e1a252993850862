// The student's files, each in a tab of one CodeMirror.

import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as syntax from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { element } from "../../../processing/hosts/browser/page/words.js";
import { completion } from "./completion.js";

/** @import { Extension, StateEffectType, TransactionSpec } from "@codemirror/state" */
/** @import { Texts } from "./texts.js" */

/** Highlight the line that starts at this offset, or none if null. @type {StateEffectType<number | null>} */
const markLine = StateEffect.define();
const FAULTY = Decoration.line({ class: "faulty" });

/** The highlight follows its line, until that line is edited. */
const faultyLine = StateField.define({
  create: () => /** @type {number | null} */ (null),
  update(start, { effects, changes, startState }) {
    const asked = effects.find((effect) => effect.is(markLine));
    if (asked || start === null) return asked?.value ?? null;
    const line = startState.doc.lineAt(start);
    return changes.touchesRange(line.from, line.to) ? null : changes.mapPos(start);
  },
  provide: (field) =>
    EditorView.decorations.from(field, (start) =>
      Decoration.set(start === null ? [] : FAULTY.range(start)),
    ),
});

const EXTENSIONS = [
  pythonLanguage,
  syntax.syntaxHighlighting(classHighlighter),
  syntax.indentUnit.of("    "),
  syntax.indentOnInput(),
  syntax.bracketMatching(),
  commands.history(),
  keymap.of([
    { key: "Mod-Enter", run: () => true }, // lesson.js uses this shortcut for Run
    commands.indentWithTab,
    ...commands.defaultKeymap,
    ...commands.historyKeymap,
    { key: "Mod-Shift-z", run: commands.redo }, // historyKeymap lacks it on Windows
  ]),
  lineNumbers(),
  highlightActiveLine(),
  faultyLine,
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
];

export class Editor {
  /** Called at each edit, with how many characters it deleted. @type {(deleted: number) => void} */
  onEdit = () => {};
  /** By file name. Each has its own undo history and cursor. @type {Map<string, EditorState>} */
  #states = new Map();
  #shown = "";
  #completion;
  #tabs = element("files", HTMLElement);
  #view = new EditorView({
    parent: element("editor", HTMLElement),
    dispatchTransactions: (transactions, view) => {
      view.update(transactions);
      this.#states.set(this.#shown, view.state);
      let deleted = 0;
      for (const { changes } of transactions) {
        changes.iterChangedRanges((from, to) => {
          deleted += to - from;
        });
      }
      if (transactions.some((each) => each.docChanged)) this.onEdit(deleted);
    },
  });

  /** @param {import("./completion.js").Name[]} names Processing's */
  constructor(names) {
    this.#completion = completion(names, () => Object.values(this.texts));
    // A tablet's keyboard has neither Tab nor Ctrl.
    const { indentLess, indentMore, undo, redo } = commands;
    const buttons = { "indent-less": indentLess, "indent-more": indentMore, undo, redo };
    for (const [id, command] of Object.entries(buttons)) {
      element(id, HTMLButtonElement).onclick = () => {
        command(this.#view);
        this.#view.focus();
      };
    }
  }

  /** @returns {Texts} */
  get texts() {
    return Object.fromEntries([...this.#states].map(([name, { doc }]) => [name, doc.toString()]));
  }

  /** Every file starts with no history, so Undo cannot lead back to other work. @param {Texts} texts */
  load(texts, { keepsCursors = false } = {}) {
    const states = Object.entries(texts).map(([name, text]) => {
      const cursor = keepsCursors ? this.#states.get(name)?.selection.main.head : 0;
      return /** @type {const} */ ([name, newState(name, text, this.#completion, cursor)]);
    });
    this.#states = new Map(states);
    this.#show(this.#states.has(this.#shown) ? this.#shown : states[0][0]);
  }

  /** Bring a line into view, with the cursor on it. @param {string} name @param {number} number from 1 */
  markFault(name, number) {
    const doc = this.#states.get(name)?.doc;
    if (!doc) return;
    const { from, to } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    this.#show(name);
    const effects = [markLine.of(from), EditorView.scrollIntoView(from, { y: "center" })];
    this.#change(name, { effects, selection: { anchor: to } });
  }

  /** Take the keyboard. A key that is still held down was meant for the sketch, and types nothing. */
  focus() {
    const held = new AbortController();
    const hear = (/** @type {KeyboardEvent} */ event) =>
      event.repeat ? event.preventDefault() : held.abort();
    addEventListener("keydown", hear, { capture: true, signal: held.signal });
    this.#view.focus();
  }

  clearFaults() {
    for (const name of this.#states.keys()) this.#change(name, { effects: markLine.of(null) });
  }

  /** @param {string} name @param {TransactionSpec} change */
  #change(name, change) {
    const state = this.#states.get(name);
    if (name === this.#shown) this.#view.dispatch(change);
    else if (state) this.#states.set(name, state.update(change).state);
  }

  /** @param {string} name */
  #show(name) {
    const state = this.#states.get(name);
    if (state && state !== this.#view.state) {
      this.#shown = name;
      this.#view.setState(state);
      const effects = EditorView.scrollIntoView(state.selection.main, { y: "center" });
      this.#view.dispatch({ effects });
    }
    this.#tabs.replaceChildren(...[...this.#states.keys()].map((each) => this.#newTab(each)));
  }

  /** @param {string} name */
  #newTab(name) {
    const tab = document.createElement("button");
    tab.textContent = name;
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", String(name === this.#shown));
    tab.onclick = () => {
      this.#show(name);
      this.#view.focus();
    };
    return tab;
  }
}

/** @param {string} name @param {string} doc @param {Extension} more */
function newState(name, doc, more, cursor = 0) {
  const label = EditorView.contentAttributes.of({ "aria-label": name });
  const state = EditorState.create({ doc, extensions: [more, EXTENSIONS, label] });
  return state.update({ selection: { anchor: Math.min(cursor, state.doc.length) } }).state;
}
