"""Read a zip as a folder. It is never unpacked, so its names cannot lead anywhere on the disk."""

import io
import re
import zipfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from maze_generator._zips import Allowance, explained_as, path_in_zip
from maze_generator.course.marking import names
from maze_generator.course.marking.entries import Entry, File, Folder, is_ignored
from maze_generator.messages import say

MAX_NESTING = 4  # archives, one within the other
MAX_DEPTH = 100  # folders, likewise

_ARCHIVE = re.compile(r"(?i)\.(zip|7z|rar|tar|tgz|gz|xz|bz2)$")

_Member = tuple[list[str], zipfile.ZipInfo]  # with the parts of its path


def is_archive(file: File) -> bool:
    """Kinds that cannot be opened count too: the teacher must hear of them."""
    return bool(_ARCHIVE.search(file.name))


def unzip(file: File, allowance: Allowance) -> Folder:
    """Raises ValueError from the archive's table of contents, before any member is read."""
    if file.archives >= MAX_NESTING:
        raise ValueError(say("archive-too-nested", path=file.path, limit=MAX_NESTING))
    allowance.check(file.path, 0, file.size)
    content = io.BytesIO(file.read())
    with explained_as("archive-not-a-zip", file.path):
        archive = zipfile.ZipFile(content)
    members = [(path_in_zip(info), info) for info in archive.infolist()]
    members = [(parts, info) for parts, info in members if not any(map(is_ignored, parts))]
    if any(len(parts) > MAX_DEPTH for parts, _ in members):
        raise ValueError(say("archive-too-deep", path=file.path, limit=MAX_DEPTH))
    allowance.admit(file.path, [info for _, info in members])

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
    with explained_as("archive-damaged", path), archive.open(info) as member:
        return member.read(info.file_size + 1)  # not all of it: the stated size may be false
