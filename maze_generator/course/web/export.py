"""Write the lesson's page, for `maze course --web PAGE`."""

import json
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from maze_generator.course import exercise
from maze_generator.course.exercise.worksheet import Block, parse
from maze_generator.course.marking.processes import TIMEOUT_SECONDS
from maze_generator.messages import say
from maze_generator.processing.hosts.browser.export.packages import Progress, fetch, pinned
from maze_generator.processing.hosts.browser.export.page import write_page
from maze_generator.processing.hosts.browser.export.runtime import FOR_PYTHON, Contents
from maze_generator.processing.options import Options

MODULES = pinned(Path(__file__).with_name("packages.json"))  # CodeMirror, and fflate for zips

_TAGS = {"title": "h2", "heading": "h3", "paragraph": "p", "preformatted": "pre"}
_LISTS = {"question": '<ol type="a">{}</ol>', "bullet": "<ul>{}</ul>"}


def write_lesson_page(target: Path, progress: Progress) -> None:
    fetch([*FOR_PYTHON, *MODULES.values()], progress)
    contents = Contents()
    contents.add_python("course")
    for module in MODULES.values():
        contents.add_npm_module(module)
    settings = {
        "lesson": "pile",  # each lesson has its own place in the browser's storage
        "sketch": exercise.SKETCH,
        "blank": {
            language: {name: exercise.template(name, language) for name in exercise.CODE}
            for language in exercise.LANGUAGES
        },
        "options": json.loads(Options().as_text()),
        "timeout": TIMEOUT_SECONDS,
    }
    contents.parts["settings.json"] = json.dumps(settings).encode()
    worksheets = {
        f"worksheet_{language}": "\n".join(_as_html(parse(exercise.worksheet_for_page(language))))
        for language in exercise.LANGUAGES
    }
    own = Path(__file__).resolve().parent / "page" / "lesson"
    write_page(target, contents, own, say("web-lesson"), **worksheets)


def _as_html(blocks: list[Block]) -> Iterator[str]:
    for kind, alike in groupby(blocks, lambda block: block.kind):
        tag = _TAGS.get(kind, "li")
        elements = "\n".join(f"<{tag}>{escape(block.text)}</{tag}>" for block in alike)
        yield _LISTS.get(kind, "{}").format(elements)
