"""Read a lesson's folder. docs/lessons.md describes what it holds."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from maze_generator._files import create_all
from maze_generator.course import holes
from maze_generator.course.holes import LessonError
from maze_generator.processing.loading.locate import SUFFIXES, imported_by
from maze_generator.processing.loading.source import read_text
from maze_generator.processing.loading.tabs import tab_folder

LANGUAGES = ("fr", "en")
SHIPPED = ("pile", "file", "recursion", "graphe", "astar", "cavalier")  # in the order of the term
DEFAULT = SHIPPED[0]
CHECKS, CARD = "checks.py", "lesson.json"
MAX_TABS, MAX_DATA_MEGABYTES = 20, 20

_LESSONS = Path(__file__).resolve().parent.parent / "lessons"
_SETTINGS = {"main": str, "zip": str, "explain": str, "keywords": list, "panel": bool}

Texts = dict[str, str]  # by file name


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str  # a shipped lesson's, or "own:FOLDER:MAIN". Hand-ins and browsers know it by this
    main: str
    blanks: dict[str, Texts]  # the student's code in each language, the main file first
    holed: list[str]  # the files in which the student writes
    checks: str  # the text of checks.py; empty if there is none
    zip: str  # how the name of a student's zip begins
    explain: str = ""  # a function whose comments are collected for the teacher
    keywords: list[str] = field(default_factory=list)  # that tell its work from another sketch
    panel: bool = False  # whether Run opens the panel
    # The rest is the teacher's, and is not in `as_text`.
    folder: Path = Path()
    solutions: dict[str, Texts] = field(default_factory=dict)
    worksheets: dict[str, Path] = field(default_factory=dict)  # by language
    data: dict[str, Path] = field(default_factory=dict)  # the other files that students get

    @property
    def is_shipped(self) -> bool:
        return self.name in SHIPPED

    @property
    def blank(self) -> Texts:
        return self.blanks[LANGUAGES[0]]

    @property
    def blank_texts(self) -> list[str]:
        """Every file in every language."""
        return [text for files in self.blanks.values() for text in files.values()]

    @property
    def tabs_to_write(self) -> list[str]:
        return [name for name in self.holed if name != self.main]

    @property
    def card(self) -> Texts:
        """The file by which work names its lesson. Work with none is for the default one."""
        card = {CARD: json.dumps({"version": 1, "lesson": self.name})}
        return {} if self.name == DEFAULT else card

    def write(self, code: Texts, folder: Path) -> None:
        """Write these files of code in a new folder, with the lesson's data."""
        create_all(folder, {name: text.encode() for name, text in code.items()})
        create_all(folder, {name: path.read_bytes() for name, path in self.data.items()})

    def as_text(self) -> str:
        """For the checker's process, and for the page."""
        fields = asdict(replace(self, solutions={}, worksheets={}, data={}))
        return json.dumps({name: value for name, value in fields.items() if name != "folder"})

    @classmethod
    def from_text(cls, text: str) -> "Lesson":
        return cls(**json.loads(text))


def find_lesson(wanted: str) -> Lesson:
    """A shipped lesson's name, or a folder. A folder of students' work does not hide the name."""
    folder = Path(wanted).expanduser()
    if wanted in SHIPPED and not (folder / CHECKS).is_file():
        return shipped(wanted)
    if not (wanted and folder.is_dir()):
        raise LessonError("lesson-not-found", name=wanted, known=", ".join(SHIPPED))
    return _read(folder)


@cache
def shipped(name: str) -> Lesson:
    return _read(_LESSONS / name, name)


def _read(folder: Path, name: str = "") -> Lesson:
    settings = _settings(path) if (path := _named(folder, "lesson.toml")) else {}
    homes = [folder / each for each in LANGUAGES if (folder / each).is_dir()] or [folder]
    wanted, paths = settings.pop("main", ""), dict[str, dict[str, Path]]()
    for language in LANGUAGES:
        home = folder / language if folder / language in homes else homes[0]
        paths[language] = _code_files(folder, home, wanted)
        wanted = next(iter(paths[language]))
    solutions = {x: {name: read_text(path) for name, path in paths[x].items()} for x in LANGUAGES}
    blanks = {
        x: {name: holes.blank(text, paths[x][name], x) for name, text in solutions[x].items()}
        for x in LANGUAGES
    }
    data = _data(folder, blanks)
    _refuse_what_only_the_solution_uses(folder, solutions, blanks, data)
    solution, plain_name = solutions[LANGUAGES[0]], name or folder.resolve().name
    return Lesson(
        name or f"own:{plain_name}:{wanted}",
        wanted,
        blanks,
        [name for name, text in solution.items() if holes.has_markers(text)] or [wanted],
        read_text(checks) if (checks := _named(folder, CHECKS)) else "",
        settings.pop("zip", plain_name),
        **settings,
        folder=folder,
        solutions=solutions,
        worksheets=dict(_worksheets(folder)),
        data=data,
    )


def _settings(path: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise LessonError("lesson-bad-toml", (path, int(line[1]) if line else 1)) from None
    for key, value in settings.items():
        words = value if isinstance(value, list) else []
        if type(value) is not _SETTINGS.get(key) or not all(isinstance(x, str) for x in words):
            raise LessonError("lesson-bad-setting", path=path, key=key, known=", ".join(_SETTINGS))
    return settings


def _code_files(folder: Path, home: Path, main: str) -> dict[str, Path]:
    """The main file, and what it imports. Any other file may be the teacher's own."""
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


def _named(folder: Path, *names: str) -> Path | None:
    """The first of these files that is there and not empty, in whatever case it is spelt."""
    files = {path.name.lower(): path for path in folder.iterdir() if path.is_file()}
    return next((files[x] for x in names if x in files and read_text(files[x]).strip()), None)


def _worksheets(folder: Path) -> Iterator[tuple[str, Path]]:
    others = "worksheet.md", "fiche.md", *(f"worksheet.{each}.md" for each in LANGUAGES)
    for language in LANGUAGES:
        if path := _named(folder, f"worksheet.{language}.md", *others):
            yield language, path


def _data(folder: Path, files_of_code: dict[str, Texts]) -> dict[str, Path]:
    """`data/`, and the files beside the code that the student's copy names in a string."""
    code = "".join(text for each in files_of_code.values() for text in each.values())
    beside = (path for path in folder.iterdir() if re.search(f"[\"']{re.escape(path.name)}", code))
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


def _refuse_what_only_the_solution_uses(
    folder: Path, solutions: dict[str, Texts], blanks: dict[str, Texts], data: dict[str, Path]
) -> None:
    """Such a file may be a tool that students need, or the answer itself."""
    hidden = _data(folder, solutions).keys() - data.keys()
    for files in blanks.values():
        imported = {f"{module}.py" for text in files.values() for module in imported_by(text)}
        hidden |= set(list(files)[1:]) - imported
    if hidden:
        raise LessonError("lesson-only-in-solution", path=folder, name=min(hidden))
