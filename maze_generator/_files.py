"""Write files so that a failure loses nothing."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def check_writable(path: Path) -> None:
    """Raise the OSError that writing `path` would raise, before any long work is done."""
    if path.is_dir():
        code, culprit = errno.EISDIR, path
    elif not path.parent.is_dir():
        code, culprit = errno.ENOENT, path.parent
    elif not os.access(path if path.exists() else path.parent, os.W_OK):
        code, culprit = errno.EACCES, path
    else:
        return
    raise OSError(code, os.strerror(code), str(culprit))


def is_same_file(one: Path, other: Path) -> bool:
    """Whether both paths exist and name one file, even through a link or in another case."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` only once it is completely written."""
    check_writable(path)
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def create_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write new files under `folder`; if one exists, write none and raise FileExistsError."""
    for name in files:
        if os.path.lexists(folder / name):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(folder / name))
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        with replacing(folder / name) as file:
            file.write(content)
