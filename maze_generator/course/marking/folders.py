"""Find a student's sketch, and copy it so that running it changes nothing of theirs."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from maze_generator.messages import say
from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import locate

MAX_FILES = 2_000
MAX_BYTES = 50_000_000


def find_sketch(given: Path) -> Path:
    """The main file: `given` itself, or in that folder, or in the one folder inside it."""
    path = given.expanduser().absolute()
    if path.is_file():
        return locate.find_sketch(str(path))
    if not path.is_dir():
        raise ValueError(say("check-no-folder", path=given))
    if sketch := _main_file(path):
        return sketch
    # Processing saves a sketch in a folder of its own, and so does unzipping.
    inside = [sketch for each in _entries(path) if each.is_dir() and (sketch := _main_file(each))]
    if len(inside) > 1:
        raise ValueError(say("check-many-sketches", path=given, pattern=given / "*"))
    if not inside:
        raise ValueError(say("check-no-sketch", path=given))
    return inside[0]


def _main_file(folder: Path) -> Path | None:
    for suffix in locate.SUFFIXES:
        if (named := folder / f"maze_generator{suffix}").is_file():
            return named
    with suppress(UsageError):
        found = locate.find_sketch(str(folder))
        if found.parent == folder:  # failing that, the runtime also looks beside the folder
            return found
    return None


def py_beside_pyde(sketch: Path) -> Path | None:
    """The .py beside a .pyde of the same name: the student may have meant either."""
    other = sketch.with_suffix(".py")
    return other if other != sketch and other.is_file() else None


def copy_sketch(sketch: Path, target: Path) -> Path:
    """Copy the main file and its tabs, then as much of the rest as the limits allow."""
    home = sketch.parent
    target.mkdir(parents=True)
    shutil.copyfile(sketch, target / sketch.name)
    room = MAX_BYTES
    for path in islice(_tree(home), MAX_FILES):
        copy = target / path.relative_to(home)
        with suppress(OSError):  # if the sketch needs this file, its own error will name it
            if path.is_dir():
                copy.mkdir()
            elif path.is_file() and path != sketch and path.stat().st_size <= room:
                room -= path.stat().st_size
                shutil.copyfile(path, copy)
    return target / sketch.name


def _tree(home: Path) -> Iterator[Path]:
    """Everything in `home`, nearest first."""
    folders = [home]
    for folder in folders:
        with suppress(OSError):
            entries = _entries(folder)
            folders += (each for each in entries if each.is_dir() and not each.is_symlink())
            yield from entries


def _entries(folder: Path) -> list[Path]:
    """What a student put in `folder`, code first."""
    entries = [
        each
        for each in folder.iterdir()
        if not each.name.startswith((".", "__MACOSX", "__pycache__"))
        and not os.path.isfile(each / "pyvenv.cfg")  # noqa: PTH113 (this one never raises)
    ]
    return sorted(entries, key=lambda each: (each.suffix != ".py", each.name))
