// The lesson's page: it joins the editor, the stage and the checker.

import { Python } from "../../../processing/hosts/browser/page/python.js";
import { SESSION, Stage } from "../../../processing/hosts/browser/page/stage.js";
import { element, language, say, translate } from "../../../processing/hosts/browser/page/words.js";
import { Checker, WORKER } from "./checker.js";
import { Editor } from "./editor.js";
import { encoded, Work } from "./work.js";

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
  const { sketch, blank, options, timeout } = JSON.parse(
    new TextDecoder().decode(parts["settings.json"]),
  );
  const python = new Python(parts, [SESSION, WORKER]);
  const editor = new Editor();
  const work = new Work(editor, python, blank[language]);
  const stage = new Stage(python);
  const checker = new Checker(python, timeout);
  const panel = element("toggle-panel", HTMLButtonElement);
  let sent = editor.texts; // to the latest run or check

  /** @param {string} view */
  function begin(view) {
    stop();
    editor.clearFaults();
    showView(view);
    sent = editor.texts;
    return encoded(sent);
  }

  function run(more = {}) {
    const files = begin("drawing");
    stage.run({ sketch, files, options: { ...options, inspect: stage.hasPanel, ...more } });
  }

  function stop() {
    checker.stop();
    if (stage.isBusy) stage.stop();
  }

  /** Unless its file has changed since. @param {{file?: string | null, line?: number | null}} fault */
  function mark({ file, line }) {
    const name = file?.split("/").pop() ?? "";
    if (line && editor.texts[name] === sent[name]) editor.markFault(name, line);
  }

  stage.onState = () => panel.setAttribute("aria-pressed", String(stage.hasPanel));
  stage.onFailure = checker.onFault = mark;
  checker.onReplay = run;
  work.onReplaced = () => {
    stop();
    checker.clear();
  };
  element("run", HTMLButtonElement).onclick = () => run();
  element("stop", HTMLButtonElement).onclick = stop;
  element("check", HTMLButtonElement).onclick = () => checker.check(begin("verdict"));
  panel.onclick = () => {
    if (!stage.isBusy) return run({ inspect: !stage.hasPanel });
    showView("drawing");
    stage.act("panel");
  };
  for (const tab of VIEW_TABS) {
    tab.addEventListener("click", () => showView(tab.getAttribute("aria-controls") ?? ""));
  }
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) run();
  });
  stage.wait();
}
