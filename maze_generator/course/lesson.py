"""Read a lesson's folder. docs/lessons.md describes what it holds."""

import json
import re
import tomllib
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from maze_generator._files import create_all
from maze_generator.course import holes, lesson_files
from maze_generator.course.holes import LessonError
from maze_generator.course.lesson_files import CHECKS, LANGUAGES, Texts, named
from maze_generator.processing.loading.source import read_text

SHIPPED = ("pile", "file", "recursion", "graphe", "astar", "cavalier")  # in the order of the term
DEFAULT = SHIPPED[0]
CARD = "lesson.json"

_LESSONS = Path(__file__).resolve().parent.parent / "lessons"
_SETTINGS = {"main": str, "zip": str, "explain": str, "keywords": list, "panel": bool}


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
    settings = _settings(path) if (path := named(folder, "lesson.toml")) else {}
    homes = [folder / each for each in LANGUAGES if (folder / each).is_dir()] or [folder]
    wanted, paths = settings.pop("main", ""), dict[str, dict[str, Path]]()
    for language in LANGUAGES:
        home = folder / language if folder / language in homes else homes[0]
        paths[language] = lesson_files.code_files(folder, home, wanted)
        wanted = next(iter(paths[language]))
    solutions = {x: {name: read_text(path) for name, path in paths[x].items()} for x in LANGUAGES}
    blanks = {
        x: {name: holes.blank(text, paths[x][name], x) for name, text in solutions[x].items()}
        for x in LANGUAGES
    }
    data = lesson_files.data_files(folder, blanks)
    lesson_files.refuse_what_only_the_solution_uses(folder, solutions, blanks, data)
    solution, plain_name = solutions[LANGUAGES[0]], name or folder.resolve().name
    return Lesson(
        name or f"own:{plain_name}:{wanted}",
        wanted,
        blanks,
        [name for name, text in solution.items() if holes.has_markers(text)] or [wanted],
        read_text(checks) if (checks := named(folder, CHECKS)) else "",
        settings.pop("zip", plain_name),
        **settings,
        folder=folder,
        solutions=solutions,
        worksheets=dict(lesson_files.worksheets(folder)),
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
