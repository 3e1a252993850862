"""Temporary folders for Java. Their paths are in ASCII, which Java can read on every system."""

import atexit
import os
import re
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

_PREFIX = "maze_generator-"
_NAME = re.compile(rf"{_PREFIX}(\d{{1,9}})-[0-9a-f]{{12}}")  # with the id of its process


def new_folder(label: str) -> Path:
    """Create a private folder in the user's temporary one, or elsewhere if that has an accent."""
    name = f"{_PREFIX}{label}-{os.urandom(6).hex()}"
    usual = Path(tempfile.gettempdir())
    for parent in (usual, *_shared_folders()):
        with suppress(OSError):
            if str(folder := parent.resolve() / name).isascii():
                folder.mkdir(mode=0o700)
                return folder
    (usual / name).mkdir(mode=0o700)
    return usual / name


def _shared_folders() -> list[Path]:
    """The folders in which any account may create one."""
    if sys.platform == "win32":
        return [Path(os.environ[name]) for name in ("PROGRAMDATA", "PUBLIC") if name in os.environ]
    return [Path("/tmp")]


@cache
def for_this_process() -> Path:
    """This process's folder. It is removed at exit or, if Windows refuses, by the next process."""
    folder = new_folder(str(os.getpid()))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for other in folder.parent.glob(f"{_PREFIX}*"):
        if (match := _NAME.fullmatch(other.name)) and other != folder and _has_ended(int(match[1])):
            shutil.rmtree(other, ignore_errors=True)
    return folder


def _has_ended(process_id: int) -> bool:
    import psutil

    return not psutil.pid_exists(process_id)
