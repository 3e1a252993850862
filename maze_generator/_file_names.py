"""Read a file's name, on a disk or in a zip, whichever system wrote it."""

import re
import unicodedata
from contextlib import suppress
from zipfile import ZipInfo

_FRENCH_LETTERS = set("àâäçéèêëîïôöùûüÀÂÇÉÈÊËÎÏÔ")
_UTF8_NAME = 0x800  # among a member's flags


def decoded(name: bytes) -> str:
    """A name in no stated encoding: UTF-8, else one of the two that a French Windows has."""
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
