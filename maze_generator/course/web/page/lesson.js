// The lesson's page: it joins the student's work, the editor, the stage and the checker.

import { Python } from "../../../processing/hosts/browser/page/python.js";
import { SESSION, Stage } from "../../../processing/hosts/browser/page/stage.js";
import { element, language, say, translate } from "../../../processing/hosts/browser/page/words.js";
import { Actions } from "./actions.js";
import { showBanners } from "./banners.js";
import { Checker, WORKER } from "./checker.js";
import { Editor } from "./editor.js";
import { Storage } from "./storage.js";
import { StudentField } from "./student.js";
import { encoded } from "./texts.js";
import { Work } from "./work.js";

const VIEW_TABS = [...document.querySelectorAll("#views [role=tab]")];

/** @param {string} wanted the id of a view */
function showView(wanted) {
  for (const tab of VIEW_TABS) {
    const id = tab.getAttribute("aria-controls") ?? "";
    tab.setAttribute("aria-selected", String(id === wanted));
    element(id, HTMLElement).hidden = id !== wanted;
  }
}

/** @param {import("../../../processing/hosts/browser/page/boot.js").Parts} parts */
export function main(parts) {
  translate();
  document.title = say("web-lesson");
  const { lesson, sketch, blank, options, timeout } = JSON.parse(
    new TextDecoder().decode(parts["settings.json"]),
  );
  const python = new Python(parts, [SESSION, WORKER]);
  const editor = new Editor();
  const storage = new Storage(lesson);
  const work = new Work(editor, storage, [blank[language], ...Object.values(blank)]);
  const student = new StudentField(work, storage);
  const actions = new Actions(work, storage, python);
  const stage = new Stage(python);
  const checker = new Checker(python, editor, timeout);
  const panel = element("toggle-panel", HTMLButtonElement);
  let sent = editor.texts; // the files of the latest run or check

  /** @param {string} view */
  function begin(view) {
    stop();
    editor.clearFaults();
    showView(view);
    sent = editor.texts;
  }

  function run(more = {}) {
    begin("drawing");
    const files = encoded(sent);
    stage.run({ sketch, files, options: { ...options, inspect: stage.hasPanel, ...more } });
  }

  function stop() {
    checker.stop();
    if (stage.isBusy) stage.stop();
  }

  /** Highlight the faulty line, unless its file has changed. @param {{file?: string | null, line?: number | null}} fault */
  function mark({ file, line }) {
    const name = file?.split("/").pop() ?? "";
    if (line && editor.texts[name] === sent[name]) editor.markFault(name, line);
  }

  stage.onState = () => panel.setAttribute("aria-pressed", String(stage.hasPanel));
  stage.onFailure = checker.onFault = mark;
  checker.onReplay = run;
  work.addEventListener("edit", () => checker.showVerdict());
  work.addEventListener("replace", () => {
    stop();
    checker.clear();
    stage.clear(); // the next student must not see the last one's output
    showView("worksheet");
  });
  element("run", HTMLButtonElement).onclick = () => run();
  element("stop", HTMLButtonElement).onclick = stop;
  element("check", HTMLButtonElement).onclick = () => {
    begin("verdict");
    checker.check();
  };
  panel.onclick = () => {
    if (!stage.isBusy) return run({ inspect: !stage.hasPanel });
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
  showBanners(work, storage);
  stage.wait();
}
