"""What editors and `help()` know of Processing's names. It all comes from `names.txt`."""

import os
from collections.abc import Sequence
from pathlib import Path

from maze_generator import messages
from maze_generator._files import create_all

__all__ = ["write_editor_files"]


def write_editor_files(folder: Path, tab_folders: Sequence[str] = (), language: str = "") -> None:
    """Tell pyright and ruff about Processing's names, in `folder`. A file that is there is kept.

    `tab_folders` names every sketch that keeps its tabs in a folder, and not only the one being
    copied: pyright's settings are written once, and must suit later copies. A sketch with no such
    folder needs none. The help is in `language`, "en" or "fr", or else in the user's.
    """
    from maze_generator.processing.editors import settings, stub  # no sketch waits for these

    language = language or messages.language()
    files = {"__builtins__.pyi": stub.text(language)}
    files |= settings.for_ruff(folder, language)
    if tab_folders:
        files |= settings.for_pyright(folder, tab_folders, language)
    new = {
        name: text.encode() for name, text in files.items() if not os.path.lexists(folder / name)
    }
    create_all(folder, new)
