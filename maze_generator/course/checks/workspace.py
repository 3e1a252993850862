"""The temporary copy in which a sketch runs. It receives the sketch's writes, and can be reset."""

import builtins
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

REDIRECTED_EVENT = "maze_generator.redirected"  # raised through sys.audit, with the path
# Every file is given this date, so that a write is detected even with a coarse file system clock.
_LONG_AGO = (1_000_000_000, 1_000_000_000)


class Workspace:
    """The copy of the student's folder, in which the sketch runs many times."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._contents = {  # None for a folder
            path: None if path.is_dir() else path.read_bytes() for path in _tree(folder)
        }
        self._states = {path: _backdate(path) for path in self._contents}
        self._redirected: dict[Path, Path] = {}
        self._open = builtins.open
        vars(builtins)["open"] = vars(io)["open"] = self._open_inside

    def reset(self) -> None:
        """Undo the last run: `os.mkdir("images")` works only once, and so does `os.remove`."""
        self._redirected.clear()
        intact = set()
        for path in reversed(list(_tree(self._folder))):
            with suppress(OSError):  # Windows keeps a file that the sketch has left open
                if self._states.get(path) == _state(path):
                    intact.add(path)
                else:
                    _remove(path)
        for path, content in self._contents.items():
            if path not in intact:
                with suppress(OSError):
                    path.mkdir() if content is None else path.write_bytes(content)
                    self._states[path] = _backdate(path)
        os.chdir(self._folder)

    def _open_inside(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        """Replaces `open`: a write outside the copy is redirected to a file inside it."""
        if isinstance(file, str | bytes | os.PathLike):
            path = Path(os.fsdecode(file)).resolve()
            if set(mode) & set("wax+") and not path.is_relative_to(self._folder):
                sys.audit(REDIRECTED_EVENT, file)
                self._redirected.setdefault(
                    path, self._folder / f".elsewhere-{len(self._redirected)}"
                )
            file = self._redirected.get(path, file)
        return self._open(file, mode, *more, **named)


def _tree(path: Path) -> Iterator[Path]:
    """`path` and all that it holds, each folder before its contents. No link is followed."""
    yield path
    with suppress(OSError):
        if stat.S_ISDIR(path.lstat().st_mode):
            for entry in path.iterdir():
                yield from _tree(entry)


def _state(path: Path) -> tuple[int, ...]:
    found = path.lstat()
    if stat.S_ISDIR(found.st_mode):
        return (stat.S_IFDIR,)
    return found.st_mode, found.st_ino, found.st_size, found.st_mtime_ns


def _backdate(path: Path) -> tuple[int, ...]:
    with suppress(OSError):
        os.utime(path, _LONG_AGO)
    return _state(path)


def _remove(path: Path) -> None:
    if path.is_symlink():
        path.unlink()
    else:
        path.chmod(stat.S_IRWXU)  # Windows removes nothing that is read-only
        path.rmdir() if path.is_dir() else path.unlink()
