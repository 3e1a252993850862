"""Write a lesson's page, for `maze course --web PAGE`. It gets the blank, never the solution."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from maze_generator.course.handout import worksheet
from maze_generator.course.holes import LessonError
from maze_generator.course.lesson import Lesson
from maze_generator.course.lesson_files import CHECKS, LANGUAGES
from maze_generator.course.marking.processes import TIMEOUT_SECONDS
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line
from maze_generator.processing.editors.reference import entries
from maze_generator.processing.hosts.browser.export.packages import Progress, fetch, pinned
from maze_generator.processing.hosts.browser.export.page import write_page
from maze_generator.processing.hosts.browser.export.runtime import PANEL, PYTHON2, ROOT, python_for
from maze_generator.processing.hosts.browser.export.survey import Survey
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

MODULES = pinned(Path(__file__).with_name("packages.json"))  # CodeMirror, and fflate for zips

_OUR_PACKAGES = "maze_generator.course.", "maze_generator.lessons."


def write_lesson_page(lesson: Lesson, target: Path, progress: Progress) -> None:
    sheets = {each: worksheet.read(lesson, each, "page") for each in LANGUAGES}
    modules, is_python2 = _imports(lesson), lesson.main.endswith(".pyde")
    fetch([*MODULES.values()], progress)
    libraries = {each for each in modules if not each.startswith(_OUR_PACKAGES)}
    own = ["course", *_checkers(modules)]
    contents = python_for(libraries, progress, *own, is_python2=is_python2)
    for module in MODULES.values():
        contents.add_npm_module(module)
    contents.parts |= {f"data/{name}": path.read_bytes() for name, path in lesson.data.items()}
    settings = {
        "lesson": json.loads(lesson.as_text()),
        "card": lesson.card,
        "titles": {each: worksheet.title_of(lesson, each) for each in LANGUAGES},
        "names": _processing_names(),
        "options": json.loads(Options(inspect=lesson.panel).as_text()),
        "preloaded": [PANEL] + [PYTHON2] * is_python2,
        "timeout": TIMEOUT_SECONDS,
    }
    contents.parts["settings.json"] = json.dumps(settings).encode()
    html = {
        f"worksheet_{x}": worksheet.as_html(sheet) if sheet else "" for x, sheet in sheets.items()
    }
    page = Path(__file__).resolve().parent / "page" / "lesson"
    write_page(target, contents, page, worksheet.title_of(lesson), **html)


def _imports(lesson: Lesson) -> set[str]:
    """What the solution and the checks import. Raises LessonError if a page cannot run them."""
    modules, obstacles = set[str](), list[str]()
    with tempfile.TemporaryDirectory() as scratch:
        files = lesson.solutions[LANGUAGES[0]] | {CHECKS: lesson.checks}
        lesson.write(files, Path(scratch))
        for name in (lesson.main, CHECKS):
            try:
                survey = Survey(Program(Path(scratch, name)))
            except SyntaxError as error:
                place = Path(error.filename or name), error.lineno or 1
                raise LessonError("syntax", place, message=error.msg) from None
            modules |= survey.modules
            for file, line, what, reason in survey.obstacles:
                obstacles.append(at_line(str(file), line, say(f"page-lacks-{reason}", name=what)))
    if obstacles:
        raise LessonError("lesson-checks-fail", path=lesson.folder, cause="\n".join(obstacles))
    return modules


def _checkers(modules: set[str]) -> Iterator[str]:
    """The code that checks.py imports from a shipped lesson: its packages, and not its data."""
    for name in sorted(
        {each.split(".")[2] for each in modules if each.startswith(_OUR_PACKAGES[1])}
    ):
        yield from ("lessons/__init__.py", f"lessons/{name}/__init__.py")
        for package in (ROOT / "lessons" / name).glob("*/__init__.py"):
            yield package.parent.relative_to(ROOT).as_posix()


def _processing_names() -> list[dict[str, object]]:
    """What the editor offers to complete. Names with no help are too rare to offer."""
    return [
        {
            "name": name,
            "detail": each.forms[0].partition(" ->")[0] if each.forms else "",
            "help": help,
        }
        for name, each in entries().items()
        if "." not in name and (help := {x: each.notes[x] for x in LANGUAGES if x in each.notes})
    ]
