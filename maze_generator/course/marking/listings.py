"""A file of source code, and what can be known about it without running it.

This uses regular expressions and not a parser, since a file that has a syntax error, or is in
Python 2, must be recognised too.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from maze_generator._text import decode
from maze_generator.course import exercise
from maze_generator.course.marking import names
from maze_generator.course.marking.contents import Contents, Place, cause
from maze_generator.course.marking.entries import File
from maze_generator.processing.loading.locate import SHIPPED, SUFFIXES

MAX_BYTES = 1_000_000  # a longer file is not searched

STUDENT_FILE = "student.json"  # in which the lesson's page writes whose work it is
# What comes with the exercise, besides its code.
GIVEN_FILES = (exercise.WORKSHEET, exercise.WORKSHEET_PDF, "__builtins__.pyi", STUDENT_FILE)

PROSE = re.compile(r'''(?s)"""(.*?)"""|\'\'\'(.*?)\'\'\'|#([^\n]*)''')  # docstrings and comments

_MAY_BE_CODE = re.compile(r"(?i)\.(pyde|py|txt)( ?\(\d+\))?$|^[^.]*$")
_HOOK = re.compile(r"(?m)^def +(draw|setup) *\(")
_WORD_OF_THE_COURSE = re.compile(r"(?i)remove_?walls|voisin")
_DEFINITION = re.compile(r"(?m)^(def|class) ")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +(\w+) +import\b(.*)|import +([\w, ]+)$)")


@dataclass(frozen=True, eq=False)
class Listing:
    place: Place
    file: File
    text: str
    is_supplied: bool = False  # taken from the blank exercise, as it was not handed in

    @property
    def folder(self) -> Place:
        return self.place[:-1]

    @property
    def label(self) -> str:
        return "/".join(self.place)

    @property
    def is_python(self) -> bool:
        """Whether its name has a Python extension."""
        return self.file.name.lower().endswith(SUFFIXES)

    @property
    def has_the_exercises_name(self) -> bool:
        return names.original(self.file.name) == names.original(exercise.SKETCH)

    @property
    def is_sketch(self) -> bool:
        return self.has_the_exercises_name or bool(_HOOK.search(self.text))

    @property
    def is_about_mazes(self) -> bool:
        return self.has_the_exercises_name or bool(_WORD_OF_THE_COURSE.search(self.text))

    @cached_property
    def new_code(self) -> set[str]:
        """Its lines of code that the exercise does not give."""
        return _code(self.text) - _given_code()

    @cached_property
    def is_from_our_answer(self) -> bool:
        """Whether it is the shipped answer, or that with a few changes."""
        answers = (_code(text) - _given_code() for text in _answers())
        return any(len(code & self.new_code) >= 0.9 * len(code) for code in answers)

    @property
    def is_our_answer(self) -> bool:
        return self.text in _answers()

    @property
    def is_own_work(self) -> bool:
        return bool(self.new_code) and not self.is_from_our_answer

    @property
    def imports(self) -> dict[str, list[str]]:
        """The names that it takes from each module."""
        found: dict[str, list[str]] = {}
        for module, taken, modules in _IMPORT.findall(PROSE.sub("", self.text)):
            for name in [module] if module else re.findall(r"(?:^|,) *(\w+)", modules):
                found.setdefault(name, []).extend(re.findall(r"\w+", taken))
        return found

    def defines(self, kind: str) -> bool:
        return bool(re.search(rf"(?im)^class +{kind}\b", self.text))


def read_listing(place: Place, file: File) -> Listing | None:
    """Read a file, or return None if it is not code. Notepad adds `.txt`, so those are read too."""
    if not _MAY_BE_CODE.search(file.name):
        return None
    text = decode(file.read()) if file.size <= MAX_BYTES else ""
    listing = Listing(place, file, text)
    return listing if ".py" in file.name.lower() or _DEFINITION.search(text) else None


def read_listings(contents: Contents) -> list[Listing]:
    """Read every file of code. Errors are added to `contents.unread`."""
    found = []
    for place, file in contents.files.items():
        try:
            found.append(read_listing(place, file))
        except (OSError, ValueError) as error:
            contents.unread.append(cause(error))
    return list(filter(None, found))


def blank(name: str, folder: Place) -> Listing:
    """A file of the blank exercise, to replace one that was not handed in."""
    text = exercise.template(name)
    file = File(name, Path(name), len(text), text.encode)
    return Listing((*folder, name), file, text, is_supplied=True)


def _code(text: str) -> set[str]:
    """The lines of code, without comments or spaces, from the first `def` or `class` on."""
    text = PROSE.sub("", text)
    first = _DEFINITION.search(text)
    return {"".join(line.split()) for line in text[first.start() if first else 0 :].split("\n")}


@cache
def _given_code() -> set[str]:
    return {line for name in exercise.CODE for line in _code(exercise.template(name))}


@cache
def _answers() -> list[str]:
    """The texts of the shipped answer. Empty in the lesson's page, which does not include it."""
    paths = (SHIPPED / name for name in (exercise.SKETCH, "Pile.py"))
    return [path.read_text(encoding="utf-8") for path in paths if path.exists()]
