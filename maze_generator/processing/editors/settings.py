"""ruff's and pyright's settings for a folder of sketches, by file name."""

import json
import textwrap
import tomllib
from collections.abc import Sequence
from pathlib import Path

import maze_generator
from maze_generator.messages import catalogue
from maze_generator.processing.editors.reference import entries

_STUBS = ".stubs"

_RUFF = """\
# {note}
target-version = "py311"
extend-exclude = ["*.pyi"]
builtins = [
{names}
]

[lint]
select = ["F"]

[lint.pyflakes]
allowed-unused-imports = ["py5_run"]
"""


def for_ruff(folder: Path, language: str) -> dict[str, str]:
    """ruff's settings: report mistakes only, never style, whatever ruff's defaults become."""
    if (folder / "ruff.toml").exists() or _is_in_pyproject(folder, "ruff"):
        return {}
    names = " ".join(f'"{name}",' for name in entries() if "." not in name)
    names = textwrap.indent(textwrap.fill(names, 96), "    ")
    return {".ruff.toml": _RUFF.format(note=catalogue()["ruff-note"][language], names=names)}


def for_pyright(folder: Path, tab_folders: Sequence[str], language: str) -> dict[str, str]:
    """pyright's settings: find an import as the runtime does.

    That is in the library, then beside the sketch, then in the sketch's folder of tabs.
    """
    if (folder / "pyrightconfig.json").exists() or _is_in_pyproject(folder, "pyright"):
        return {}
    places = [
        {"root": root, "extraPaths": [".", name]}
        for name in tab_folders
        for root in (f"{name}.py", name)
    ]
    # pyright reads stubs first, so this one keeps the sketch of that name from hiding the library.
    library = Path(maze_generator.__file__).read_text(encoding="utf-8")
    note = catalogue()["library-stub-note"][language]
    settings = {"stubPath": _STUBS, "executionEnvironments": places}
    return {
        "pyrightconfig.json": json.dumps(settings, indent=2) + "\n",
        f"{_STUBS}/maze_generator.pyi": f"# {note}\n{library}",
    }


def _is_in_pyproject(folder: Path, tool: str) -> bool:
    """Whether the user's pyproject.toml configures `tool`. A file of ours would override that."""
    try:
        project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return False
    return isinstance(tools := project.get("tool"), dict) and tool in tools
