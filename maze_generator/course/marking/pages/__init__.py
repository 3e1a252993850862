"""A class's report: self-contained web pages that print on A4."""

from collections.abc import Callable, Sequence
from pathlib import Path

from maze_generator.course.marking import names, outputs
from maze_generator.course.marking.pages.class_page import class_page
from maze_generator.course.marking.pages.markup import document
from maze_generator.course.marking.pages.student_page import student_page
from maze_generator.course.marking.result import Result
from maze_generator.messages import say

_CLASS_PAGE, _ALL_STUDENTS = "index.html", "all.html"
_MAX_NAME = 60  # characters: a path on Windows has 260


def prepare_report(folder: Path) -> None:
    """Raise an error now if the pages cannot be written, before the class is checked."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(say("course-not-a-folder", path=folder))
    folder.mkdir(parents=True, exist_ok=True)
    for name in (_CLASS_PAGE, _ALL_STUDENTS):
        outputs.check_replaceable(folder / name)


def write_report(
    folder: Path, results: Sequence[Result], tell: Callable[[str], None] = lambda message: None
) -> Path:
    """Write the pages, and return the class's. `tell` receives messages about replaced files."""
    by_file = dict(zip(_file_names(results), results, strict=True))
    sheets = {name: student_page(result) for name, result in by_file.items()}
    pages = {name: document(by_file[name].name, sheet) for name, sheet in sheets.items()}
    pages[_ALL_STUDENTS] = document(say("report-print-all"), sheets.values())
    pages[_CLASS_PAGE] = document(say("report-class"), class_page(by_file, _ALL_STUDENTS))
    replaced = [name for name in pages if (folder / name).exists()]
    removed = outputs.write_pages(folder, pages)
    if _CLASS_PAGE in replaced:
        replaced.remove(_CLASS_PAGE)
        tell(say("file-replaced", path=folder / _CLASS_PAGE))
    if replaced:
        tell(say("pages-replaced", path=folder, count=len(replaced)))
    if removed:
        tell(say("pages-removed", files=names.listed(removed)))
    return folder / _CLASS_PAGE


def _file_names(results: Sequence[Result]) -> list[str]:
    """A file name for each student, unique even on a system that ignores case."""
    taken, found = {_CLASS_PAGE, _ALL_STUDENTS}, []
    for result in results:
        stem = names.portable(result.student[:_MAX_NAME]).lstrip(".")
        name, number = f"{stem}.html", 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem} ({number}).html"
        taken.add(name.casefold())
        found.append(name)
    return found
