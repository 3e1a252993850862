"""Put a page together, around `page/frame.html`."""

import base64
import gzip
import html
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from maze_generator._files import replacing
from maze_generator.messages import catalogue, language, say
from maze_generator.processing.hosts.browser.export.runtime import ROOT, Contents

_BROWSER = Path(__file__).resolve().parent.parent
FOLDER = _BROWSER / "page"


def write_page(target: Path, contents: Contents, own: Path, title: str, **markup: str) -> None:
    """`own` names the page's script, body and perhaps style, less their suffixes.

    The body may have `$title`, `$stage`, and a field for each piece of `markup`.
    """
    for folder in {_BROWSER, own.parent}:
        contents.add_scripts(folder)
    styles = [path for path in (FOLDER / "page.css", own.with_suffix(".css")) if path.exists()]
    fields = {"title": html.escape(title), "loading": html.escape(say("web-loading"))}
    stage = _filled(FOLDER / "stage.html", fields)
    fields |= {
        "body": _filled(own.with_suffix(".html"), fields | markup | {"stage": stage}),
        "language": language(),
        "styles": "".join(path.read_text(encoding="utf-8") for path in styles),
        "no_script": _in_both_languages("web-no-script"),
        "unable": _in_both_languages("web-unable"),
        "licences": html.escape(_joined(contents.licences)),
        "words": _words(),
        "parts": _packed(contents.parts),
        "boot": (FOLDER / "boot.js").read_text(encoding="utf-8"),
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
    """For when no script of ours runs, to choose one."""
    return html.escape("\n".join(catalogue()[key][each] for each in ("fr", "en")))


def _words() -> str:
    """The page's scripts know the keys that begin with "web-"."""
    words = {key: entry for key, entry in catalogue().items() if key.startswith("web-")}
    return json.dumps(words).replace("<", "\\u003c")


def _joined(licences: Mapping[str, str]) -> str:
    """Packages that have the same text share it."""
    covered: dict[str, list[str]] = {}
    for name, text in licences.items():
        covered.setdefault(text.strip(), []).append(name)
    return "\n\n\n".join(f"=== {', '.join(names)} ===\n\n{text}" for text, names in covered.items())


def _packed(parts: Mapping[str, bytes]) -> str:
    """As `boot.js` reads it. In base64, nothing in a sketch can end its element."""
    sizes = json.dumps([[name, len(content)] for name, content in parts.items()])
    whole = b"".join([f"{sizes}\n".encode(), *parts.values()])
    return base64.b64encode(gzip.compress(whole, 6, mtime=0)).decode()
