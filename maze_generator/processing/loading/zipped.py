"""Unpack a sketch's zip into the cache, so that nothing of the user's is overwritten."""

import hashlib
import tempfile
import zipfile
from pathlib import Path

from platformdirs import user_cache_path

from maze_generator._zips import Allowance, explained_as, path_in_zip


def unpacked(archive: Path) -> Path:
    """The folder that holds the sketch. The same zip is unpacked only once."""
    with archive.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:16]
    folder = user_cache_path("maze_generator", appauthor=False) / "unzipped" / digest / archive.stem
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch, "draft")).mkdir()
            _extract(archive, draft)
            draft.rename(folder)
    while len(inside := _entries(folder)) == 1 and inside[0].is_dir():
        folder = inside[0]
    return folder


def _extract(archive: Path, folder: Path) -> None:
    """zipfile keeps every name inside `folder`, and every file within its stated size."""
    with explained_as("archive-not-a-zip", archive):
        file = zipfile.ZipFile(archive)
    with file:
        members = file.infolist()
        Allowance().admit(archive, members)
        for member in members:
            member.filename = "/".join(path_in_zip(member))
        with explained_as("archive-damaged", archive):
            file.extractall(folder, [member for member in members if member.filename])


def _entries(folder: Path) -> list[Path]:
    return [each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))]
