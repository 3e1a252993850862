"""A sketch with its tabs, and the copy of them that is run."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from maze_generator.course.marking import names
from maze_generator.course.marking.contents import Contents
from maze_generator.course.marking.entries import Folder
from maze_generator.course.marking.listings import Listing
from maze_generator.messages import say

MAX_FILES, MAX_MEGABYTES = 2_000, 50  # in a copy


@dataclass(frozen=True)
class Work:
    """One version of a student's work: a main file, and a file for each of its imports."""

    main: Listing
    tabs: dict[str, Listing]  # by the name that the sketch imports

    @property
    def listings(self) -> dict[str, Listing]:
        """The files by their names in the temporary copy, the main file first."""
        name = self.main.file.name
        if not self.main.is_python:
            name = names.stem(name) + (".pyde" if ".pyde" in name else ".py")
        tabs = {f"{module}.py": tab for module, tab in self.tabs.items()}
        return {self.main.lesson.main if name in tabs else names.portable(name): self.main} | tabs

    @property
    def substitutes(self) -> dict[str, Listing]:
        """The files that had to be renamed, moved or taken from the blank lesson."""
        return {
            name: each
            for name, each in self.listings.items()
            if each.is_supplied or each.place != (*self.main.folder, name)
        }


def copy_work(work: Work, contents: Contents, target: Path) -> Path:
    """Copy the code, then as much of its folder as the limits allow. Returns the main file."""
    target.mkdir(parents=True)
    room = MAX_MEGABYTES * 1_000_000
    for name, listing in work.listings.items():
        if listing.file.size > room:
            raise ValueError(say("sketch-too-large", path=listing.file.path, limit=MAX_MEGABYTES))
        (target / name).write_bytes(listing.file.read())
    for name, path in work.main.lesson.data.items():  # the lesson's own, whatever was handed in
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(path.read_bytes())
    home = work.main.folder
    inside = [
        (place[len(home) :], entry)
        for place, entry in contents.entries.items()
        if place[: len(home)] == home and place != home
    ]
    inside.sort(key=lambda each: (len(each[0]), not each[1].name.endswith(".py")))
    for place, entry in inside[:MAX_FILES]:
        copy = target.joinpath(*map(names.portable, place))
        with suppress(OSError, ValueError):  # if the sketch needs it, its own error will name it
            if isinstance(entry, Folder):
                copy.mkdir()
            elif entry.size <= room and copy.parent.is_dir() and not copy.exists():
                room -= entry.size
                copy.write_bytes(entry.read())
    return target / next(iter(work.listings))
