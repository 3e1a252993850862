"""A file of code, and what can be told of it without running it.

Patterns stand in for a parser, since a file with a syntax error, or in Python 2, is work too.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from maze_generator.course import exercise
from maze_generator.course.marking import names
from maze_generator.course.marking.contents import Contents, Place, cause
from maze_generator.course.marking.entries import File
from maze_generator.processing.loading.locate import SHIPPED, SUFFIXES
from maze_generator.processing.loading.source import decode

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
# The SHA-256 of maze_generator.py and of Pile.py, as release 0.1.0 shipped them.
_RELEASED_ANSWERS = (
    "c351c4269579a78b2168c0a71855bec185e3c063931ea550766f5be4e0f0230f",
    "062da00148d90688d33f2038ee7bdc504fafcb3a824a431c38617bddd21b504c",
)


@dataclass(frozen=True, eq=False)
class Listing:
    place: Place
    file: File
    text: str
    is_supplied: bool = False  # by us, since it was not handed in

    @property
    def folder(self) -> Place:
        return self.place[:-1]

    @property
    def label(self) -> str:
        return "/".join(self.place)

    @property
    def is_python(self) -> bool:
        """By its name alone."""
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
        is_close = any(len(code & self.new_code) >= 0.9 * len(code) for code in answers)
        return is_close or self.is_our_answer

    @property
    def is_our_answer(self) -> bool:
        digest = hashlib.sha256(self.text.encode()).hexdigest()
        return self.text in _answers() or digest in _RELEASED_ANSWERS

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
    """None unless it is code. Notepad adds `.txt`, so such a file is judged by what it holds."""
    if not _MAY_BE_CODE.search(file.name):
        return None
    text = decode(file.read()) if file.size <= MAX_BYTES else ""
    listing = Listing(place, file, text)
    return listing if ".py" in file.name.lower() or _DEFINITION.search(text) else None


def read_listings(contents: Contents) -> list[Listing]:
    """All its code. Why a file could not be read is added to `contents.unread`."""
    found = []
    for place, file in contents.files.items():
        try:
            found.append(read_listing(place, file))
        except (OSError, ValueError) as error:
            contents.unread.append(cause(error))
    return list(filter(None, found))


def blank(name: str, folder: Place) -> Listing:
    """A file of the exercise, to stand for one that was not handed in."""
    text = exercise.template(name)
    file = File(name, Path(name), len(text), text.encode)
    return Listing((*folder, name), file, text, is_supplied=True)


def _code(text: str) -> set[str]:
    """Its lines, less prose and spacing. Imports and knobs, at the top, are not counted."""
    text = PROSE.sub("", text)
    first = _DEFINITION.search(text)
    return {"".join(line.split()) for line in text[first.start() if first else 0 :].split("\n")}


@cache
def _given_code() -> set[str]:
    return {line for name in exercise.CODE for line in _code(exercise.template(name))}


@cache
def _answers() -> list[str]:
    """The lesson's page does not carry them."""
    paths = (SHIPPED / name for name in (exercise.SKETCH, "Pile.py"))
    return [path.read_text(encoding="utf-8") for path in paths if path.exists()]
