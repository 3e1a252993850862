"""Every explanation, in English and in French.

The TOML files beside this one hold a table for each message, with its ``en`` and ``fr`` texts.
"""

import locale
import os
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path


def say(key: str, /, **values: object) -> str:
    """The message `key` in the user's language, with its ``{fields}`` filled in."""
    return catalogue()[key][language()].format(**values)


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """The whole catalogue, by key and then by language."""
    found: dict[str, dict[str, str]] = {}
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        found |= tomllib.loads(path.read_text(encoding="utf-8"))
    return found


def language() -> str:
    """``"fr"`` where the user's language is French, else ``"en"``."""
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, chosen), None) or _system_language()
    return "fr" if name.lower().startswith("fr") else "en"


@cache
def _system_language() -> str:
    """The desktop's language, for Windows and macOS, where no variable need be set."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":  # noqa: RET505 (mypy follows platform tests only as a chain)
        command = ["defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout
    else:
        return ""
