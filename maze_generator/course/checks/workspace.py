"""Keep the files that a sketch writes inside its temporary folder. This is not a sandbox."""

import builtins
import io
import os
from contextlib import suppress
from pathlib import Path
from typing import Any


class Workspace:
    """The copy of the student's folder, in which the sketch runs many times."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._original_files = set(folder.rglob("*"))
        self._redirected: dict[Path, Path] = {}
        self._open = builtins.open
        vars(builtins)["open"] = vars(io)["open"] = self._open_inside

    def reset(self) -> None:
        """Remove what the last run made: `os.mkdir("images")` works only once."""
        os.chdir(self._folder)
        self._redirected.clear()
        for path in sorted(set(self._folder.rglob("*")) - self._original_files, reverse=True):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()

    def _open_inside(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        """A full path may well name the student's real folder, or exist on their machine alone."""
        if isinstance(file, str | bytes | os.PathLike):
            path = Path(os.fsdecode(file)).resolve()
            if set(mode) & set("wax+") and not path.is_relative_to(self._folder):
                self._redirected.setdefault(
                    path, self._folder / f".elsewhere-{len(self._redirected)}"
                )
            file = self._redirected.get(path, file)
        return self._open(file, mode, *more, **named)
