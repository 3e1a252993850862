"""Every explanation, in English and in French.

The TOML files beside this one hold a table for each message, with its ``en`` and ``fr`` texts.
A text has ``{fields}`` as in `str.format`, and two of their forms follow the language:
``{cells:,}`` is 1,000 or 1 000, and ``{moves:move|moves}`` is the singular or the plural.
"""

import errno
import locale
import os
import string
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

Entries = dict[str, dict[str, str]]  # by key, and then by language

_FRENCH_NUMBER = str.maketrans({",": "\N{NO-BREAK SPACE}", ".": ","})
_OS_ERRORS = {
    errno.ENOENT: "os-no-such-file",
    errno.EACCES: "os-permission-denied",
    errno.EPERM: "os-not-permitted",
    errno.EEXIST: "os-file-exists",
    errno.EISDIR: "os-is-a-folder",
    errno.ENOTDIR: "os-not-a-folder",
    errno.ENOSPC: "os-disk-full",
    errno.EDQUOT: "os-quota",
    errno.EROFS: "os-read-only",
    errno.ENAMETOOLONG: "os-name-too-long",
    errno.ELOOP: "os-link-loop",
    errno.EINVAL: "os-invalid",
    errno.EIO: "os-input-output",
}
_forced_language: ContextVar[str | None] = ContextVar("language", default=None)


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            singular, plural = format_spec.split("|")
            return singular if value == 1 or (value == 0 and language() == "fr") else plural
        text = format(value, format_spec)
        return text.translate(_FRENCH_NUMBER) if format_spec == "," and language() == "fr" else text


def say(key: str, /, **values: object) -> str:
    """The message `key` in the user's language, with its ``{fields}`` filled in."""
    return _Formatter().vformat(translations(key)[language()], (), values)


def explain_os_error(error: OSError, path: object = None) -> str:
    """The file and the cause, translated. `path` is used if the error names no file."""
    key = _OS_ERRORS.get(error.errno or 0)
    cause = say(key) if key else error.strerror or str(error)
    path = error.filename or path
    return say("in-file", path=path, cause=cause) if path else cause


@cache
def catalogue() -> Entries:
    """The whole catalogue."""
    return {key: entry for text in _files() for key, entry in _parsed(text).items()}


@cache
def translations(key: str) -> dict[str, str]:
    """One message, by language. Only its file is parsed: all would delay a sketch's start."""
    for text in _files():
        if f"[{key}]" in text and key in _parsed(text):
            return _parsed(text)[key]
    raise KeyError(key)


@cache
def _files() -> list[str]:
    paths = sorted(Path(__file__).parent.glob("*.toml"))
    return [path.read_text(encoding="utf-8") for path in paths]


@cache
def _parsed(text: str) -> Entries:
    return tomllib.loads(text)


@contextmanager
def in_english() -> Iterator[None]:
    """Force English within a block, for text that a program will read."""
    token = _forced_language.set("en")
    try:
        yield
    finally:
        _forced_language.reset(token)


def language() -> str:
    """``"fr"`` where the user's language is French, else ``"en"``."""
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = _forced_language.get() or next(filter(None, chosen), None) or _system_language()
    return "fr" if name.lower().startswith("fr") else "en"


@cache
def _system_language() -> str:
    """The desktop's language, for Windows and macOS, where no variable need be set."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":  # noqa: RET505 (mypy follows platform tests only as a chain)
        import subprocess

        command = ["defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout
    else:
        return ""
