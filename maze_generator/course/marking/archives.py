"""Read a zip as a folder. It is never unpacked, so its names cannot lead anywhere on the disk."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from maze_generator._file_names import path_in_zip
from maze_generator.course.marking import names
from maze_generator.course.marking.entries import Entry, File, Folder, is_ignored
from maze_generator.messages import say

MAX_NESTING = 4  # archives, one within the other
MAX_DEPTH = 100  # folders, likewise

_ARCHIVE = re.compile(r"(?i)\.(zip|7z|rar|tar|tgz|gz|xz|bz2)$")
_ENCRYPTED = 0x1  # among a member's flags

_Member = tuple[list[str], zipfile.ZipInfo]  # with the parts of its path


@dataclass
class Allowance:
    """How much some archives may hold together, once unpacked."""

    max_files: int
    max_megabytes: int
    _files: int = 0
    _bytes: int = 0

    def check(self, path: Path, files: int, size: int) -> None:
        if self._files + files > self.max_files:
            raise ValueError(say("archive-too-many-files", path=path, limit=self.max_files))
        if self._bytes + size > self.max_megabytes * 1_000_000:
            raise ValueError(say("archive-too-large", path=path, limit=self.max_megabytes))

    def spend(self, path: Path, files: int, size: int) -> None:
        self.check(path, files, size)
        self._files += files
        self._bytes += size


def is_archive(file: File) -> bool:
    """Kinds that cannot be opened count too: the teacher must hear of them."""
    return bool(_ARCHIVE.search(file.name))


def unzip(file: File, allowance: Allowance) -> Folder:
    """Raises ValueError from the archive's table of contents, before any member is read."""
    if file.archives >= MAX_NESTING:
        raise ValueError(say("archive-too-nested", path=file.path, limit=MAX_NESTING))
    allowance.check(file.path, 0, file.size)
    content = io.BytesIO(file.read())
    with _as_message("archive-not-a-zip", file.path):
        archive = zipfile.ZipFile(content)
    members = [(path_in_zip(info), info) for info in archive.infolist()]
    members = [(parts, info) for parts, info in members if not any(map(is_ignored, parts))]
    if any(info.flag_bits & _ENCRYPTED for _, info in members):
        raise ValueError(say("archive-has-a-password", path=file.path))
    if any(len(parts) > MAX_DEPTH for parts, _ in members):
        raise ValueError(say("archive-too-deep", path=file.path, limit=MAX_DEPTH))
    allowance.spend(file.path, len(members), sum(info.file_size for _, info in members))

    def entries(path: Path, members: list[_Member]) -> list[Entry]:
        found: list[Entry] = []
        folders: defaultdict[str, list[_Member]] = defaultdict(list)
        for (name, *rest), info in members:
            if rest:
                folders[name].append((rest, info))
            elif name:
                place = path / names.portable(name)
                read = partial(_read, archive, info, place)
                found.append(File(name, place, info.file_size, read, file.archives + 1))
        for name, inside in folders.items():
            place = path / names.portable(name)
            found.append(Folder(name, place, partial(entries, place, inside)))
        return sorted(found, key=lambda entry: entry.name)

    return Folder(file.name, file.path, partial(entries, file.path, members))


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, path: Path) -> bytes:
    with _as_message("archive-damaged", path), archive.open(info) as member:
        return member.read(info.file_size + 1)  # not all of it: the stated size may be false


@contextmanager
def _as_message(key: str, path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile and each of its decompressors raise their own kinds
        raise ValueError(say(key, path=path)) from error
