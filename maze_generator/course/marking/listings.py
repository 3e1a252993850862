"""A file of source code, and what can be known about it without running it.

This uses regular expressions and not a parser, since a file that has a syntax error, or is in
Python 2, must be recognised too.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from maze_generator._text import decode
from maze_generator.course.holes import has_markers
from maze_generator.course.lesson import CARD, Lesson
from maze_generator.course.marking import names
from maze_generator.course.marking.contents import Contents, Place, cause
from maze_generator.course.marking.entries import Entry, File
from maze_generator.processing.loading.locate import SHIPPED, SUFFIXES

MAX_BYTES = 1_000_000  # a longer file is not searched

STUDENT_FILE = "student.json"  # in which the lesson's page writes whose work it is
# What comes with a lesson, besides its code.
GIVEN_FILES = (
    *("fiche.txt", "fiche.pdf", "worksheet.txt", "worksheet.pdf"),
    *("__builtins__.pyi", STUDENT_FILE, CARD),
)

PROSE = re.compile(r'''(?s)"""(.*?)"""|\'\'\'(.*?)\'\'\'|#([^\n]*)''')  # docstrings and comments

_MAY_BE_CODE = re.compile(r"(?i)\.(pyde|py|txt)( ?\(\d+\))?$|^[^.]*$")
_HOOKS = {"setup", "draw"}
_DEFINED = re.compile(r"(?m)^(?:def|class) +(\w+)")
_DEFINITION = re.compile(r"(?m)^(def|class) ")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +(\w+) +import\b(.*)|import +([\w, ]+)$)")


@dataclass(frozen=True, eq=False)
class Listing:
    place: Place
    file: File
    text: str
    lesson: Lesson
    is_supplied: bool = False  # taken from the blank lesson, as it was not handed in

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
    def has_the_lessons_name(self) -> bool:
        return names.original(self.file.name) == names.original(self.lesson.main)

    @property
    def is_sketch(self) -> bool:
        """Whether it could be the main file: it has its name, its hooks, or else its functions."""
        given = _expected(self.lesson, self.lesson.main)
        signs = _HOOKS if given & _HOOKS else given
        return self.has_the_lessons_name or bool(_defined(self.text) & signs)

    @property
    def is_on_the_subject(self) -> bool:
        words = self.lesson.keywords or _expected(self.lesson, self.lesson.main) - _HOOKS
        text = self.text.replace("_", "").casefold()
        return self.has_the_lessons_name or any(word.casefold() in text for word in words)

    def could_be(self, tab: str) -> bool:
        """Whether it defines something that this file of the lesson does."""
        return bool(_defined(self.text) & _expected(self.lesson, tab))

    def has_most_of(self, file: str) -> bool:
        """Whether it defines over half of what this file of the lesson does."""
        given = _expected(self.lesson, file)
        return 2 * len(_defined(self.text) & given) > len(given)

    @property
    def could_be_a_tab_to_write(self) -> bool:
        return any(map(self.could_be, self.lesson.tabs_to_write))

    @cached_property
    def new_code(self) -> set[str]:
        """Its lines of code that the lesson does not give."""
        return _code(self.text) - _given_code(self.lesson)

    @cached_property
    def is_from_our_answer(self) -> bool:
        """Whether it is a shipped sketch that answers the lesson, or that with a few changes."""
        answers = (_code(text) - _given_code(self.lesson) for text in _answers(self.lesson))
        return any(len(code & self.new_code) >= 0.9 * len(code) for code in answers)

    @property
    def is_our_answer(self) -> bool:
        """Whether it is that very sketch, or the lesson's own source, markers and all."""
        sources = (text for each in self.lesson.solutions.values() for text in each.values())
        return self.text in _answers(self.lesson) or (
            self.text in sources and has_markers(self.text)
        )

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


def read_listing(place: Place, file: File, lesson: Lesson) -> Listing | None:
    """Read a file, or return None if it is not code. Notepad adds `.txt`, so those are read too."""
    if not _MAY_BE_CODE.search(file.name):
        return None
    text = decode(file.read()) if file.size <= MAX_BYTES else ""
    listing = Listing(place, file, text, lesson)
    return listing if ".py" in file.name.lower() or _DEFINITION.search(text) else None


def read_listings(contents: Contents, lesson: Lesson) -> list[Listing]:
    """Read every file of code. Errors are added to `contents.unread`."""
    found = []
    for place, file in contents.files.items():
        try:
            found.append(read_listing(place, file, lesson))
        except (OSError, ValueError) as error:
            contents.unread.append(cause(error))
    return list(filter(None, found))


def text_in_json(file: Entry | None, field: str) -> str:
    """A text of a student.json or a lesson.json. Empty if the file is missing or unreadable."""
    if isinstance(file, File) and file.size <= MAX_BYTES:
        with suppress(OSError, ValueError, RecursionError):
            fields = json.loads(file.read())
            if isinstance(fields, dict) and isinstance(text := fields.get(field), str):
                return text
    return ""


def blank(name: str, folder: Place, lesson: Lesson) -> Listing:
    """A file of the blank lesson, to replace one that was not handed in."""
    text = lesson.blank[name]
    file = File(name, Path(name), len(text), text.encode)
    return Listing((*folder, name), file, text, lesson, is_supplied=True)


@cache
def _expected(lesson: Lesson, file: str) -> set[str]:
    """What a file of the lesson defines or, if all that is in holes, what its solution does."""
    solutions = "\n".join(each.get(file, "") for each in lesson.solutions.values())
    return _defined(lesson.blank[file]) or _defined(solutions)


def _defined(text: str) -> set[str]:
    """The functions and classes at the top level, whatever their case and underscores."""
    return {name.replace("_", "").casefold() for name in _DEFINED.findall(text)}


def _code(text: str) -> set[str]:
    """The lines of code, without comments or spaces, from the first `def` or `class` on."""
    text = PROSE.sub("", text)
    first = _DEFINITION.search(text)
    return {"".join(line.split()) for line in text[first.start() if first else 0 :].split("\n")}


@cache
def _given_code(lesson: Lesson) -> set[str]:
    return {line for text in lesson.blank_texts for line in _code(text)}


@cache
def _answers(lesson: Lesson) -> list[str]:
    """The shipped sketches named like the files to write. A page has none."""
    paths = (SHIPPED / name for name in lesson.holed)
    return [path.read_text(encoding="utf-8") for path in paths if path.exists()]
