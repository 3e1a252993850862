// Two permanent warnings: the browser cannot store the work, or it holds work with no student's name.

import { element, say } from "../../../processing/hosts/browser/page/words.js";

/** @import { Storage } from "./storage.js" */
/** @import { Work } from "./work.js" */

/** @param {Work} work @param {Storage} storage */
export function showBanners(work, storage) {
  function show() {
    const { unsaved, isRefusing } = storage;
    element("not-kept", HTMLElement).textContent = [
      isRefusing && say("web-not-kept"),
      work.student && storage.isUnreadable(work.student) && say("web-kept-unreadable"),
      unsaved.length && say("web-only-here", { students: unsaved.join(", ") }),
    ]
      .filter(Boolean)
      .join(" ");
    // A student with no work yet is offered it even if another has claimed it, perhaps by mistake.
    const { unnamed } = work;
    const isOffered = unnamed && (unnamed.takers.length === 0 || work.isBlank);
    element("unnamed", HTMLElement).hidden = !isOffered;
  }

  work.addEventListener("change", show);
  // Even after a download, which the browser may have blocked.
  addEventListener("beforeunload", (event) => storage.unsaved.length && event.preventDefault());
  show();
}
