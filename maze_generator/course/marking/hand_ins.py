"""Tell whose files are whose: in a class, a student is a folder, a zip, or files of one name."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from maze_generator.course.marking import names
from maze_generator.course.marking.archives import Allowance, is_archive, unzip
from maze_generator.course.marking.entries import Entry, File, Folder, on_disk
from maze_generator.course.marking.outputs import is_output
from maze_generator.messages import say

MAX_STUDENTS = 500
MAX_FILES, MAX_MEGABYTES = 100_000, 500  # in the zip of a class

# Moodle names a folder so. If it is told to make no folders, the name of each file follows.
_MOODLE = re.compile(r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.S)
_EXERCISE_WORD = re.compile(r"(?i)(?<![^\W_])(maze[_ ]generator|labyrinthe|pile|cell|tp)(?![^\W_])")
_SPREADSHEETS = (".csv", ".ods", ".xls", ".xlsx")


@dataclass(frozen=True)
class HandIn:
    """Where to look for one piece of work."""

    folder: Folder
    student: str = ""  # outside a class, nothing says that the folder is one person's
    chosen: File | None = None  # the sketch, if the user gave its file


def alone(path: Path) -> HandIn:
    """A folder, a zip or a sketch, as the user gave it."""
    if not (path.is_dir() or path.is_file()):
        raise ValueError(say("check-no-folder", path=path))
    entry = on_disk(path)
    if isinstance(entry, File) and not is_archive(entry):
        return HandIn(_opened(on_disk(path.parent)), chosen=entry)
    moodle = _MOODLE.fullmatch(entry.name)
    return HandIn(_as_folder([entry]), _cleaned(moodle["student"]) if moodle else "")


def in_class(path: Path) -> list[HandIn]:
    """Those of a class's folder or zip, in alphabetical order."""
    path = path.expanduser()
    if not (path.is_dir() or path.is_file()):
        raise ValueError(say("class-not-found", path=path))
    entries = _unwrapped(_contents(on_disk(path)))
    if not entries:
        raise ValueError(say("class-empty", path=path))
    if _is_one_persons(entries):
        raise ValueError(say("class-of-one", path=path))
    by_owner: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        by_owner[_owner(entry)].append(entry)
    if len(by_owner) > MAX_STUDENTS:
        raise ValueError(say("class-too-large", path=path, limit=MAX_STUDENTS))
    hand_ins = [HandIn(_as_folder(own), _student(own)) for own in by_owner.values()]
    return sorted(hand_ins, key=lambda each: names.alphabetical(each.student))


def are_from_moodle_class(entry_names: Iterable[str]) -> bool:
    """Whether Moodle gave these names to the work of several students."""
    return len({moodle["id"] for moodle in map(_MOODLE.fullmatch, entry_names) if moodle}) > 1


def _opened(entry: Entry) -> Folder:
    return entry if isinstance(entry, Folder) else unzip(entry, Allowance(MAX_FILES, MAX_MEGABYTES))


def _contents(entry: Entry) -> list[Entry]:
    """Less what a teacher keeps there: the marks, and the pages of an earlier check."""
    return [
        each
        for each in _opened(entry).entries()
        if _MOODLE.match(each.name)
        or not (each.name.lower().endswith(_SPREADSHEETS) or is_output(each.path))
    ]


def _unwrapped(entries: list[Entry]) -> list[Entry]:
    """Zipping a class puts it in one more folder, which must not be taken for its only student."""
    inside = entries
    with suppress(ValueError):  # a lone file, or a broken zip: its row will say so
        for _ in range(3):
            if len(inside) == 1 and not _MOODLE.match(inside[0].name):
                inside = _contents(inside[0])
    is_class = len(inside) > 1 and not any(map(_is_of_the_exercise, inside))
    return inside if is_class or any(_MOODLE.match(each.name) for each in inside) else entries


def _is_of_the_exercise(entry: Entry) -> bool:
    """Whether its name is that of one of the exercise's files, and says nothing of a student."""
    is_loose = isinstance(entry, File) and not is_archive(entry)
    return is_loose and not _EXERCISE_WORD.sub("", names.original(entry.name)).strip(" _-")


def _is_one_persons(entries: list[Entry]) -> bool:
    is_flat = all(isinstance(each, File) and not is_archive(each) for each in entries)
    code = [each for each in entries if ".py" in each.name.lower() and ".pyi" not in each.name]
    return is_flat and bool(code) and all(map(_is_of_the_exercise, code))


def _owner(entry: Entry) -> tuple[str, str]:
    """What the entries of one student share: DUPONT_tp.py goes with DUPONT_Pile.py."""
    if moodle := _MOODLE.fullmatch(entry.name):
        return moodle["student"], moodle["id"]
    if isinstance(entry, Folder) or is_archive(entry):
        return "", str(entry.path)
    return _name_in(entry).casefold(), ""


def _name_in(file: Entry) -> str:
    return _cleaned(_EXERCISE_WORD.sub("", names.stem(file.name))).strip(" _-")


def _student(entries: list[Entry]) -> str:
    first = entries[0]
    if moodle := _MOODLE.fullmatch(first.name):
        name = moodle["student"]
    elif isinstance(first, Folder):
        name = first.name
    else:
        name = (len(entries) > 1 and _name_in(first)) or names.stem(first.name)
    return _cleaned(name) or first.name


def _cleaned(name: str) -> str:
    return " ".join(name.split())


def _as_folder(entries: list[Entry]) -> Folder:
    first = entries[0]
    if len(entries) == 1 and isinstance(first, Folder):
        return first
    return Folder(first.name, first.path, lambda: list(map(_as_handed_in, entries)))


def _as_handed_in(entry: Entry) -> Entry:
    moodle = _MOODLE.fullmatch(entry.name)
    return replace(entry, name=moodle["file"]) if moodle and moodle["file"] else entry
