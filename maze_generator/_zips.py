"""Open a user's zip within limits of size, and read its names whichever system wrote them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipInfo

from maze_generator.messages import say

MAX_FILES, MAX_MEGABYTES = 10_000, 200  # in one person's work

_FRENCH_LETTERS = set("àâäçéèêëîïôöùûüÀÂÇÉÈÊËÎÏÔ")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # among a member's flags


@dataclass
class Allowance:
    """How much some zips may hold together, once unpacked."""

    max_files: int = MAX_FILES
    max_megabytes: int = MAX_MEGABYTES
    _files: int = 0
    _bytes: int = 0

    def check(self, path: Path, files: int, size: int) -> None:
        """Raise ValueError if that many more files and bytes would be too much."""
        if self._files + files > self.max_files:
            raise ValueError(say("archive-too-many-files", path=path, limit=self.max_files))
        if self._bytes + size > self.max_megabytes * 1_000_000:
            raise ValueError(say("archive-too-large", path=path, limit=self.max_megabytes))

    def admit(self, path: Path, members: list[ZipInfo]) -> None:
        """Count the members of the zip `path`, or raise ValueError if they cannot be unpacked."""
        if any(each.flag_bits & _ENCRYPTED for each in members):
            raise ValueError(say("archive-has-a-password", path=path))
        size = sum(each.file_size for each in members)
        self.check(path, len(members), size)
        self._files += len(members)
        self._bytes += size


@contextmanager
def explained_as(key: str, path: Path) -> Iterator[None]:
    """Turn any error of zipfile or of its decompressors into a ValueError with this message."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OSError) and error.errno:
            raise  # the disk is at fault, and not the zip
        raise ValueError(say(key, path=path)) from error


def decoded(name: bytes) -> str:
    """A name in no stated encoding: UTF-8, else one of the two that a French Windows has.

    A name is too short for charset_normalizer, which reads an old zip's "Noël" as "No‰l".
    """
    with suppress(UnicodeDecodeError):
        return _composed(name.decode("utf-8"))
    readings = (name.decode(encoding, errors="replace") for encoding in ("cp850", "cp1252"))
    return max(readings, key=lambda text: sum(letter in _FRENCH_LETTERS for letter in text))


def path_in_zip(member: ZipInfo) -> list[str]:
    """Its parts, the last of which is empty for a folder. Some programs write backslashes."""
    name = member.orig_filename
    if not member.flag_bits & _UTF8_NAME:
        name = decoded(name.encode("cp437"))  # which is how zipfile has decoded it
    *folders, last = re.split(r"[/\\]", _composed(name))
    return [*(folder for folder in folders if folder not in ("", ".")), last]


def _composed(name: str) -> str:
    """macOS writes an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)
