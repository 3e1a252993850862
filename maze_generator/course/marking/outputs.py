"""Write the spreadsheet and the pages, without ever overwriting a file that someone has edited.

A hidden file beside them records the hash of each one as it was written.
"""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from maze_generator._files import check_writable, replacing
from maze_generator.course.marking.hand_ins import HandIn
from maze_generator.messages import say

_RECORD = ".maze-check.json"


def is_output(path: Path) -> bool:
    """Whether an earlier check wrote this file, or this folder of pages."""
    if _recorded(path):
        return all(each.suffix in (".html", ".csv", ".json") for each in path.iterdir())
    return path.name in _recorded(path.parent)


def check_replaceable(path: Path) -> None:
    """Raise an error if `path` cannot be written, or exists and is not as we wrote it."""
    check_writable(path)
    if os.path.lexists(path) and not _is_as_written(path):
        raise ValueError(say("output-would-overwrite", path=path))


def check_not_handed_in(path: Path, class_: Sequence[HandIn]) -> None:
    """Raise ValueError if writing at `path` would replace a hand-in, or add to one."""
    target = path.resolve()
    existing = [each for each in (target, *target.parents) if each.exists()]
    for hand_in in class_:
        for own in (entry.path for entry in hand_in.entries if entry.path.exists()):
            is_empty = own.is_dir() and not any(own.iterdir())
            if not is_empty and any(map(own.samefile, existing)):
                raise ValueError(say("output-is-handed-in", path=path, hand_in=own))


def write_file(path: Path, content: bytes) -> None:
    _write_all(path.parent, {path.name: content})


def write_pages(folder: Path, pages: Mapping[str, str]) -> list[str]:
    """Write the pages. Remove those of students no longer in the class, and return their names."""
    _write_all(folder, {name: page.encode(errors="replace") for name, page in pages.items()})
    others = (path for path in sorted(folder.glob("*.html")) if path.name not in pages)
    stale = list(filter(_is_as_written, others))
    for path in stale:
        path.unlink()
    return [path.name for path in stale]


def _write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    for name in files:
        check_replaceable(folder / name)
    record = _recorded(folder)
    try:
        for name, content in files.items():
            _write(folder / name, content)
            record[name] = _digest(content)
    finally:
        _write(folder / _RECORD, json.dumps(record, indent=1).encode())


def _write(path: Path, content: bytes) -> None:
    try:
        with replacing(path) as file:
            file.write(content)
    except PermissionError:  # on Windows, that is what a file open in Excel gives
        raise ValueError(say("output-in-use", path=path)) from None


def _is_as_written(path: Path) -> bool:
    digest = _recorded(path.parent).get(path.name)
    return digest is not None and path.is_file() and digest == _digest(path.read_bytes())


def _recorded(folder: Path) -> dict[str, str]:
    with suppress(OSError, TypeError, ValueError):
        return dict(json.loads((folder / _RECORD).read_bytes()))
    return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
