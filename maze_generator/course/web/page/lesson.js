// The lesson's page: it joins the student's work, the editor, the stage and the checker.

import { Python } from "../../../processing/hosts/browser/page/python.js";
import { SESSION, Stage } from "../../../processing/hosts/browser/page/stage.js";
import { element, language, preparePage } from "../../../processing/hosts/browser/page/words.js";
import { Actions } from "./actions.js";
import { showBanners } from "./banners.js";
import { Checker, WORKER } from "./checker.js";
import { Editor } from "./editor.js";
import { Storage } from "./storage.js";
import { StudentField } from "./student.js";
import { encoded } from "./texts.js";
import { Work } from "./work.js";

/** @import { Parts, Runtime } from "../../../processing/hosts/browser/page/boot.js" */
/** @import { Texts } from "./texts.js" */
/**
 * @typedef {object} Settings as ../export.py writes them
 * @property {{name: string, main: string, zip: string, checks: string, blanks: Record<string, Texts>}} lesson
 * @property {Texts} card the file by which a zip names its lesson
 * @property {Record<string, string>} titles by language
 * @property {import("./completion.js").Name[]} names Processing's
 * @property {{inspect: boolean}} options
 * @property {string[]} preloaded
 * @property {number} timeout in seconds
 */

const VIEW_TABS = [...document.querySelectorAll("#views [role=tab]")];

/** @param {string} wanted the id of a view */
function showView(wanted) {
  for (const tab of VIEW_TABS) {
    const id = tab.getAttribute("aria-controls") ?? "";
    tab.setAttribute("aria-selected", String(id === wanted));
    element(id, HTMLElement).hidden = id !== wanted;
  }
}

/** @param {Parts} parts @param {Promise<Runtime>} runtime */
export function main(parts, runtime) {
  preparePage();
  /** @type {Settings} */
  const settings = JSON.parse(new TextDecoder().decode(parts["settings.json"]));
  const { lesson, options } = settings;
  const inData = Object.entries(parts).filter(([name]) => name.startsWith("data/"));
  const data = Object.fromEntries(inData.map(([name, bytes]) => [name.slice(5), bytes]));
  document.title = element("title", HTMLElement).textContent = settings.titles[language];
  const firstView = element("worksheet", HTMLElement).textContent.trim() ? "worksheet" : "drawing";
  document.body.toggleAttribute("data-no-worksheet", firstView !== "worksheet");
  document.body.toggleAttribute("data-no-checks", !lesson.checks);

  const python = new Python(runtime, [SESSION, WORKER, ...settings.preloaded]);
  const editor = new Editor(settings.names);
  const storage = new Storage(lesson.name);
  const work = new Work(editor, storage, [
    lesson.blanks[language],
    ...Object.values(lesson.blanks),
  ]);
  const student = new StudentField(work, storage);
  const actions = new Actions(work, storage, python, settings);
  const stage = new Stage(python);
  stage.hasPanel = options.inspect;
  const checker = new Checker(python, editor, settings, data);
  const panel = element("toggle-panel", HTMLButtonElement);
  let sent = editor.texts; // the files of the latest run or check
  let isReplay = false; // of a fault that a check has found: the keyboard is then for the panel

  /** @param {string} view */
  function begin(view) {
    stop();
    editor.clearFaults();
    showView(view);
    sent = editor.texts;
    isReplay = false;
  }

  function run(more = {}) {
    begin("drawing");
    isReplay = "seed" in more;
    if (isReplay) stage.forgetKnobs();
    const files = { ...data, ...encoded(sent) };
    const inspect = stage.hasPanel;
    stage.run({ sketch: lesson.main, files, options: { ...options, inspect, ...more } });
  }

  function stop() {
    checker.stop();
    if (stage.isBusy) stage.stop();
  }

  /** Highlight the faulty line, unless its file has changed. @param {{file?: string | null, line?: number | null}} fault */
  function mark({ file, line }) {
    const name = file?.split("/").pop() ?? "";
    if (line && editor.texts[name] === sent[name]) editor.markFault(name, line);
    if (!isReplay && student.isConfirmed) editor.focus();
  }

  stage.onState = () => panel.setAttribute("aria-pressed", String(stage.hasPanel));
  stage.onFailure = checker.onFault = mark;
  checker.onReplay = run;
  work.addEventListener("edit", () => checker.showVerdict());
  work.addEventListener("replace", () => {
    stop();
    checker.clear();
    stage.hasPanel = options.inspect;
    stage.onState();
    stage.clear(); // the next student must not see the last one's output
    showView(firstView);
  });
  element("run", HTMLButtonElement).onclick = () => run();
  element("stop", HTMLButtonElement).onclick = stop;
  element("check", HTMLButtonElement).onclick = () => {
    begin("verdict");
    checker.check();
  };
  panel.onclick = () => {
    if (!stage.isBusy) return run({ inspect: options.inspect || !stage.hasPanel });
    showView("drawing");
    stage.act("panel");
  };
  for (const tab of VIEW_TABS) {
    tab.addEventListener("click", () => showView(tab.getAttribute("aria-controls") ?? ""));
  }
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    if (event.key === "s") event.preventDefault(); // the browser would save the page, not the work
    if (!student.isConfirmed || event.repeat) return;
    if (event.key === "s") actions.download();
    if (event.key === "Enter") run();
  });
  showView(firstView);
  showBanners(work, storage);
  stage.wait();
}
