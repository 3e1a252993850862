// The page of one sketch.

import { Python } from "./python.js";
import { SESSION, Stage } from "./stage.js";
import { element, translate } from "./words.js";

/** @param {import("./boot.js").Parts} parts */
export function main(parts) {
  translate();
  const { sketch, options, zoom, preloaded } = JSON.parse(
    new TextDecoder().decode(parts["settings.json"]),
  );
  const own = Object.entries(parts).filter(([name]) => name.startsWith("sketch/"));
  const files = Object.fromEntries(
    own.map(([name, bytes]) => [name.slice("sketch/".length), bytes]),
  );
  const stage = new Stage(new Python(parts, [SESSION, ...preloaded]));
  const panel = element("toggle-panel", HTMLButtonElement);
  document.body.style.setProperty("--zoom", zoom);
  stage.hasPanel = options.inspect;
  stage.onState = () => panel.setAttribute("aria-pressed", String(stage.hasPanel));
  const run = () => stage.run({ sketch, files, options: { ...options, inspect: stage.hasPanel } });
  element("run", HTMLButtonElement).onclick = run;
  element("stop", HTMLButtonElement).onclick = () => stage.stop();
  panel.onclick = () => stage.act("panel");
  run();
}
