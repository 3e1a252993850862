// Download a file, or offer a link to it.

const MOST_LINKS = 20;

/** @param {string} name @param {Blob} file */
function linkTo(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = link.textContent = name;
  return link;
}

/** @param {string} name @param {Blob} file */
export function download(name, file) {
  const link = linkTo(name, file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Add a link to a list that keeps the latest. @param {HTMLElement} list @param {string} name @param {Blob} file */
export function offer(list, name, file) {
  const links = [...list.querySelectorAll("a")];
  for (const [place, old] of links.entries()) {
    if (old.download !== name && place > links.length - MOST_LINKS) continue;
    URL.revokeObjectURL(old.href);
    old.remove();
  }
  list.append(linkTo(name, file));
  list.hidden = false;
}
