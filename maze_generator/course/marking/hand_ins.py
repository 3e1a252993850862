"""A hand-in (« un rendu »): the files that one student submitted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from maze_generator.course.marking.archives import is_archive
from maze_generator.course.marking.entries import Entry, File, Folder, on_disk
from maze_generator.course.marking.platforms import from_moodle
from maze_generator.messages import say


@dataclass(frozen=True)
class HandIn:
    entries: Sequence[Entry]
    student: str = ""  # empty without --class: the files may then be several people's
    chosen: File | None = None  # the sketch, if the user gave its file
    moodle_id: str = ""
    group: str = ""  # the folder of several students in which it was found
    is_from_teams: bool = False
    refusal: str = ""  # if not empty, why it cannot be marked
    remark: str = ""  # tells the teacher how these files were attributed to this student

    @property
    def folder(self) -> Folder:
        """All its entries, as one folder."""
        first = self.entries[0]
        if len(self.entries) == 1 and isinstance(first, Folder):
            return first
        return Folder(first.name, first.path, lambda: _as_handed_in(self.entries))


def alone(path: Path) -> HandIn:
    """The hand-in for one path on the command line: a folder, a zip or a sketch."""
    if not (path.is_dir() or path.is_file()):
        raise ValueError(say("check-no-folder", path=path))
    entry = on_disk(path)
    if isinstance(entry, File) and not is_archive(entry):
        return HandIn([on_disk(path.parent)], chosen=entry)
    moodle = from_moodle(entry.name)
    return HandIn([entry], moodle.student if moodle else "")


def _as_handed_in(entries: Sequence[Entry]) -> list[Entry]:
    """The entries without Moodle's prefix. Duplicate names get a number."""
    by_name: dict[str, Entry] = {}
    for entry in entries:
        moodle = from_moodle(entry.name)
        name = moodle.file if moodle and moodle.file and isinstance(entry, File) else entry.name
        stem, dot, extension = name.partition(".")
        number = 1
        while name in by_name:
            number += 1
            name = f"{stem} ({number}){dot}{extension}"
        by_name[name] = replace(entry, name=name)
    return list(by_name.values())
