"""Read-only files and folders, with the same interface on a disk and in an archive."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from maze_generator._zips import decoded

_NOT_WORK = ("__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class File:
    name: str
    path: Path  # for messages only: an archive appears in it as a folder
    size: int
    read: Callable[[], bytes]
    archives: int = 0  # how many nested archives contain it


@dataclass(frozen=True)
class Folder:
    name: str
    path: Path
    entries: Callable[[], list["Entry"]]
    is_link: bool = False


Entry = File | Folder


def is_ignored(name: str) -> bool:
    """Whether a system or a tool made this file or folder, and not a student."""
    return name.startswith(".") or name in _NOT_WORK


def on_disk(path: Path) -> Entry:
    name = decoded(os.fsencode(path.name))
    if path.is_dir():
        return Folder(name, path, lambda: list(_listed(path)), path.is_symlink())
    return File(name, path, path.stat().st_size, path.read_bytes)


def _listed(folder: Path) -> Iterator[Entry]:
    for path in sorted(folder.iterdir(), key=lambda path: path.name):  # on Windows too
        with suppress(OSError):
            if not is_ignored(path.name) and (path.is_dir() or path.is_file()):
                yield on_disk(path)
