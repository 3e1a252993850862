"""The files that a sketch reads, which `--save` and `--record` must not replace."""

import ast
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import jpype

from maze_generator._files import is_same_file
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import parse
from maze_generator.processing.options import Options

_opened_by_python: set[Path] = set()


class FilesRead:
    """Notes the files that are read. Create it before the sketch runs in its `folder`."""

    def __init__(self, program: Program, options: Options, folder: Path) -> None:
        self._program, self._options, self._folder = program, options, folder
        if options.save or options.record:
            _listen_to_python()

    def include(self, path: Path) -> bool:
        """Whether the sketch has read or named this file, under any path."""
        return path.exists() and any(is_same_file(path, each) for each in self._all())

    def _all(self) -> Iterator[Path]:
        yield from map(Path, list(self._program.texts))
        yield from _opened_by_python.copy()
        yield from (Path(str(each)) for each in jpype.JClass("mazegenerator.FilesRead").all())
        # A file named in the code may be read by a later frame, or by a library that we cannot
        # watch.
        names = {text.strip("'\"") for text in self._options.knobs.values()}
        for file, text in list(self._program.texts.items()):
            with suppress(SyntaxError):
                names |= _strings(parse(text, file, python2=self._program.is_python2).tree)
        for folder in (Path.cwd(), self._folder, self._folder / "data"):
            yield from (folder / name for name in names)


@cache  # an audit hook cannot be removed, so one serves every run of this process
def _listen_to_python() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            file, _, flags = arguments
            if not isinstance(file, int) and not flags & (os.O_WRONLY | os.O_TRUNC):
                with suppress(OSError, TypeError):
                    _opened_by_python.add(Path(os.fsdecode(file)).absolute())

    sys.addaudithook(note)


def _strings(tree: ast.Module) -> set[str]:
    """The string literals of the code, except the arguments of functions named `save...`."""
    found, saved = [], set()
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)):
                found.append((node, text))
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name.startswith("save"):
                saved.update(node.args)
    return {text for node, text in found if node not in saved}
