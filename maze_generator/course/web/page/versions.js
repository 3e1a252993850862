// The lists of work that can be brought back: the student's earlier versions, and the unnamed work.

import { element, say } from "../../../processing/hosts/browser/page/words.js";
import { writtenLines } from "./texts.js";
import { asDate, create, notify } from "./widgets.js";

/** @import { Saved } from "./storage.js" */
/** @import { Texts } from "./texts.js" */
/** @import { Work } from "./work.js" */

/** @param {Work} work @param {Texts} files @param {Partial<Saved>} more */
export function replaceWork(work, files, more = {}) {
  const wasBlank = work.isBlank;
  work.replace(files, more);
  if (!wasBlank) notify(say("web-replaced"));
}

/** @param {Work} work */
export function listVersions(work) {
  /** @param {string} title @param {string} action @param {Texts} files @param {Partial<Saved>} more */
  function newItem(title, action, files, more = {}) {
    const button = create("button", action);
    button.onclick = () => replaceWork(work, files, more);
    const preview = create("pre", writtenLines(files, work.blanks).join("\n"));
    return create("li", create("span", title), button, preview);
  }

  const items = work.earlier.map(({ files, time }) =>
    newItem(asDate(time), say("web-bring-back"), files),
  );
  const { unnamed } = work;
  if (unnamed) {
    const students = unnamed.takers.join(", ");
    const title = say(students ? "web-unnamed-taken" : "web-unnamed-title", { students });
    items.unshift(newItem(title, say("web-take"), unnamed.files, { taken: unnamed.files }));
  }
  element("versions", HTMLElement).replaceChildren(...items);
}
