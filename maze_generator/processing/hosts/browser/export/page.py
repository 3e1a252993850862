"""Assemble a page by filling in the template `page/frame.html`."""

import base64
import gzip
import hashlib
import html
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from maze_generator._files import replacing
from maze_generator.messages import catalogue, language, say
from maze_generator.processing.hosts.browser.export.runtime import ROOT, Contents, with_linker

FOLDER = Path(__file__).resolve().parent.parent / "page"


def write_page(target: Path, contents: Contents, own: Path, title: str, **markup: str) -> None:
    """`own` is the path, with no suffix, of this page's .js, .html and optional .css.

    The body may have `$title`, `$stage`, and a field for each piece of `markup`.
    """
    for folder in dict.fromkeys([FOLDER, own.parent]):
        contents.add_scripts(folder)
    styles = [path for path in (FOLDER / "page.css", own.with_suffix(".css")) if path.exists()]
    fields = {"title": html.escape(title), "loading": html.escape(say("web-loading"))}
    stage = _filled(FOLDER / "stage.html", fields)
    fields |= {
        "body": _filled(own.with_suffix(".html"), fields | markup | {"stage": stage}),
        "language": language(),
        "styles": "".join(path.read_text(encoding="utf-8") for path in styles),
        "blocked": _in_both_languages("web-blocked"),
        "too_old": _in_both_languages("web-too-old"),
        "unable": _in_both_languages("web-unable"),
        "licences": html.escape(_joined(contents.licences)),
        "words": _words(),
        "parts": _packed(contents.parts),
        "wasm": _packed({"wasm": contents.wasm}),
        "python": _packed(contents.python),
        # A browser keeps a snapshot of Python under this name, so any change must give another.
        "fingerprint": hashlib.sha256(contents.wasm + _archive(contents.python)).hexdigest(),
        "boot": with_linker(FOLDER / "boot.js"),
        "script": own.with_suffix(".js").relative_to(ROOT).as_posix(),
    }
    page = _filled(FOLDER / "frame.html", fields)
    with replacing(target) as file:
        file.write(page.encode(errors="replace"))


def is_ours(file: Path) -> bool:
    """Whether the file is a page that `write_page` made."""
    return b'<script id="parts" type="application/gzip">' in file.read_bytes()


def _filled(template: Path, fields: Mapping[str, str]) -> str:
    return Template(template.read_text(encoding="utf-8")).substitute(fields)


def _in_both_languages(key: str) -> str:
    """A message that is shown when no script has run to choose the language."""
    return "<br>".join(html.escape(catalogue()[key][each]) for each in ("fr", "en"))


def _words() -> str:
    """The messages that the page's scripts use, as JSON: those whose key begins with "web-"."""
    words = {key: entry for key, entry in catalogue().items() if key.startswith("web-")}
    return json.dumps(words).replace("<", "\\u003c")


def _joined(licences: Mapping[str, str]) -> str:
    """All the licences in one text. A licence that several packages share appears once."""
    covered: dict[str, list[str]] = {}
    for name, text in licences.items():
        covered.setdefault(text.strip(), []).append(name)
    return "\n\n\n".join(f"=== {', '.join(names)} ===\n\n{text}" for text, names in covered.items())


def _packed(parts: Mapping[str, bytes]) -> str:
    """The gzip that `boot.js` unpacks, in base64 so that no sketch can close its <script>."""
    return base64.b64encode(gzip.compress(_archive(parts), 6, mtime=0)).decode()


def _archive(parts: Mapping[str, bytes]) -> bytes:
    sizes = json.dumps([[name, len(content)] for name, content in parts.items()])
    return b"".join([f"{sizes}\n".encode(), *parts.values()])
