"""Tell which files of a lesson's folder are for students. Any other stays with the teacher."""

import re
from collections.abc import Iterator
from pathlib import Path

from maze_generator.course import holes
from maze_generator.course.holes import LessonError
from maze_generator.processing.loading.locate import SUFFIXES, imported_by
from maze_generator.processing.loading.source import read_text
from maze_generator.processing.loading.tabs import tab_folder

LANGUAGES = ("fr", "en")
CHECKS = "checks.py"
MAX_TABS, MAX_DATA_MEGABYTES = 20, 20

Texts = dict[str, str]  # by file name


def code_files(folder: Path, home: Path, main: str) -> dict[str, Path]:
    """The main file, and what it imports."""
    found = {path.name: path for each in (folder, home) for path in _code_in(each)}
    texts = {name: read_text(path) for name, path in found.items()}

    def with_tabs(name: str) -> dict[str, Path]:
        inner = tab_folder(found[name])
        known = {path.name: path for path in (_code_in(inner) if inner else [])} | found
        names = [name]
        for each in names:
            tabs = dict.fromkeys(f"{module}.py" for module in imported_by(read_text(known[each])))
            names += [tab for tab in tabs if tab in known and tab not in names]
        return {each: known[each] for each in names}

    holed = {name for name, text in texts.items() if holes.has_markers(text)}
    for name, text in texts.items():
        if re.search(r"(?m)^@check\b", text):
            raise LessonError("lesson-checks-misnamed", path=found[name])
    if not main:
        imported = {tab for name in found for tab in with_tabs(name) if tab != name}
        names = [name for name in found if name not in imported]
        names = [name for name in names if holed & with_tabs(name).keys()] or names
        names = [name for name in names if "\ndef draw(" in texts[name]] or names
        if len(names) != 1:
            key = "lesson-which-main" if found else "lesson-no-code"
            raise LessonError(key, path=folder, files=", ".join(names or found))
        main = names[0]
    elif main not in found:
        raise LessonError("lesson-no-main", path=home, name=main)
    if len(files := with_tabs(main)) > MAX_TABS:
        raise LessonError("lesson-too-many-tabs", path=folder, limit=MAX_TABS)
    return files


def _code_in(folder: Path) -> list[Path]:
    files = sorted(path for path in folder.glob("[!._]*") if path.is_file())
    return [path for path in files if path.suffix in SUFFIXES and path.name.lower() != CHECKS]


def named(folder: Path, *names: str) -> Path | None:
    """The first of these files that is there and not empty, in whatever case it is spelt."""
    files = {path.name.lower(): path for path in folder.iterdir() if path.is_file()}
    return next((files[x] for x in names if x in files and read_text(files[x]).strip()), None)


def worksheets(folder: Path) -> Iterator[tuple[str, Path]]:
    others = "worksheet.md", "fiche.md", *(f"worksheet.{each}.md" for each in LANGUAGES)
    for language in LANGUAGES:
        if path := named(folder, f"worksheet.{language}.md", *others):
            yield language, path


def data_files(folder: Path, files_of_code: dict[str, Texts]) -> dict[str, Path]:
    """`data/`, and the files beside the code that the student's copy names in a string."""
    code = "".join(text for each in files_of_code.values() for text in each.values())
    beside = (
        path for path in folder.iterdir() if re.search(f"[\"'/]{re.escape(path.name)}[\"']", code)
    )
    files = [*(path for path in beside if path.suffix not in SUFFIXES), *folder.glob("data/**/*")]
    names = {path.relative_to(folder).as_posix(): path for path in sorted(files) if path.is_file()}
    data = {
        name: path
        for name, path in names.items()
        if not re.search(r"(^|/)(\.|__)|^answers\..*md$", name)
    }
    if sum(path.stat().st_size for path in data.values()) > MAX_DATA_MEGABYTES * 10**6:
        raise LessonError("lesson-too-much-data", path=folder, limit=MAX_DATA_MEGABYTES)
    for path in data.values():
        if holes.has_markers(path.read_text("latin-1")):
            raise LessonError("lesson-markers-outside", path=path)
    return data


def refuse_what_only_the_solution_uses(
    folder: Path, solutions: dict[str, Texts], blanks: dict[str, Texts], data: dict[str, Path]
) -> None:
    """Such a file may be a tool that students need, or the answer itself."""
    hidden = data_files(folder, solutions).keys() - data.keys()
    for files in blanks.values():
        imported = {f"{module}.py" for text in files.values() for module in imported_by(text)}
        hidden |= set(list(files)[1:]) - imported
    if hidden:
        raise LessonError("lesson-only-in-solution", path=folder, name=min(hidden))
