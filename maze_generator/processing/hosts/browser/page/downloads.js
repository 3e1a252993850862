// Download a file, or offer a link to it.

import { element } from "./words.js";

const MOST_LINKS = 20;

let encoding = Promise.resolve(); // one file at a time

/** @param {string} name @param {Blob} file */
function linkTo(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = link.textContent = name;
  return link;
}

/** A site that shows the page in a frame may block this silently, so the user is told. @param {string} name @param {Blob} file */
export function download(name, file) {
  const link = linkTo(name, file);
  link.click();
  if (window.top === window) {
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return;
  }
  element("framed-link", HTMLElement).replaceChildren(link);
  element("framed", HTMLDialogElement).showModal();
}

/**
 * Add a link to a list that keeps the latest. A file that is dropped first is never made.
 * @param {HTMLElement} list @param {string} name @param {() => Promise<Blob>} make
 */
export function offer(list, name, make) {
  const links = [...list.querySelectorAll("a")];
  for (const [place, old] of links.entries()) {
    if (old.download !== name && place > links.length - MOST_LINKS) continue;
    URL.revokeObjectURL(old.href);
    old.remove();
  }
  const link = list.appendChild(Object.assign(document.createElement("a"), { download: name }));
  list.hidden = false;
  encoding = encoding.then(async () => {
    const file = link.isConnected && (await make());
    if (file && link.isConnected) link.replaceWith(linkTo(name, file));
  });
}
