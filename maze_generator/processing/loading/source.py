"""Read a sketch's file, however an editor saved it, into a syntax tree."""

import ast
import re
import warnings
from dataclasses import dataclass
from pathlib import Path

from maze_generator._text import decode
from maze_generator.messages import say
from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import trees

MAX_BYTES = 10_000_000

_DEF = re.compile(r"( +)def ")


@dataclass(frozen=True)
class Source:
    """One file of a sketch. Line numbers in `tree` are those of the file."""

    text: str
    tree: ast.Module
    remarks: list[tuple[int, str]]  # by line: what was read more kindly than Python would

    @property
    def imports_py5(self) -> bool:
        modules = trees.modules_imported(self.tree)
        return any(module.partition(".")[0] == "py5" for module in modules)


def read_text(path: Path) -> str:
    """The file's text, with plain line ends."""
    if path.stat().st_size > MAX_BYTES:
        raise UsageError("sketch-too-large", path=path, limit=MAX_BYTES // 1_000_000)
    text = decode(path.read_bytes())
    if "\0" in text:
        raise UsageError("sketch-not-text", path=path)
    return text.rstrip("\x1a")


def parse(text: str, filename: str, *, python2: bool) -> Source:
    """Parse `text`, or raise SyntaxError."""
    lines = text.split("\n")
    remarks: list[tuple[int, str]] = []
    while True:
        try:
            return Source(text, _tree("\n".join(lines), filename, python2), remarks)
        except IndentationError as error:
            if not error.lineno or not _is_def_one_space_off(lines[: error.lineno]):
                raise
            lines[error.lineno - 1] = lines[error.lineno - 1][1:]
            remarks.append((error.lineno, say("def-one-space-off")))


def _tree(text: str, filename: str, python2: bool) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # such as "C:\dossier", which does work
        if not python2:
            return ast.parse(text, filename)
        from maze_generator.processing.loading.python2 import parse_python2

        return parse_python2(text, filename)


def _is_def_one_space_off(lines: list[str]) -> bool:
    """Whether the last line is a `def` one space right of an earlier one.

    Printed listings, the course's among them, have such methods, and they can mean one thing only.
    """
    last = _DEF.match(lines[-1])
    earlier = {len(match[1]) for line in lines[:-1] if (match := _DEF.match(line))}
    return last is not None and len(last[1]) - 1 in earlier
