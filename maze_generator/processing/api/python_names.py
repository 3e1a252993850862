"""The sketch's built-in names that need no host: constants, maths, `help`, `open` and others."""

import builtins
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from maze_generator.messages import language
from maze_generator.processing.api import arrays, constants, maths
from maze_generator.processing.api.arguments import MISSING, given
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.loading.program import Program


def provide(program: Program) -> None:
    """Add these names to a program's."""
    names = program.names
    python_map = names["map"]

    def map(
        a: Any = MISSING, b: Any = MISSING, c: Any = MISSING, d: Any = MISSING, e: Any = MISSING,
        /, *more: Any, strict: bool = False,
    ) -> Any:  # fmt: skip
        if e is not MISSING and not more:
            try:  # `remap`, inlined for speed: a curve calls it for each of its points
                return d + (e - d) * ((a - b) / (c - b))
            except (ZeroDivisionError, TypeError):
                pass
        arguments = (a, b) if c is MISSING and b is not MISSING else given(a, b, c, d, e, *more)
        if not arguments or a is None or callable(a):
            return python_map(*arguments, strict=True) if strict else python_map(*arguments)
        return maths.remap(*arguments)

    names |= constants.NAMES | maths.NAMES | arrays.NAMES
    names.update(PVector=PVector, map=map, println=println, tr=tr)
    names["help"] = _Help(names)
    if sys.breakpointhook is sys.__breakpointhook__ and not os.environ.get("PYTHONBREAKPOINT"):
        names["breakpoint"] = _breakpoint
    names["open"] = _open_near(program.path.parent, "utf-8" if program.is_python2 else None)
    if program.is_python2:
        names["pow"] = maths.float_power  # it matters to `/` that the result is a float
        names["println"] = lambda *values, **how: (
            println(*values, **how) if how else names["__print__"](None, *values)
        )
        names["file"] = names["open"]


def println(*values: object, stderr: bool = False, **how: Any) -> None:
    """Python's `print`, with py5's way to choose the stream."""
    if stderr:
        how["file"] = sys.stderr
    print(*values, **how)


def tr(english: str, french: str, /) -> str:
    """Translate: return the English or the French text, according to the user's language."""
    return french if language() == "fr" else english


class _Help:
    """Python's `help`, extended to Processing's names.

    Their descriptions are loaded on first use.
    """

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def __call__(self, *things: object, **named: object) -> None:
        if len(things) != 1 or named:
            return builtins.help(*things, **named)
        from maze_generator.processing.editors.help import show_help

        return show_help(things[0], self._names, sys._getframe(1))

    def __repr__(self) -> str:
        return repr(builtins.help)


def _breakpoint(*, header: str | None = None) -> None:
    """Python's `breakpoint`, with a debugger at whose prompt `help(rect)` works."""
    from maze_generator.processing.editors.help import Debugger

    debugger = Debugger()
    if header is not None:
        debugger.message(header)
    debugger.set_trace(sys._getframe(1))


def _open_near(folder: Path, encoding: str | None) -> Callable[..., Any]:
    """An `open` that, when reading, also looks in the sketch's folder and in its data/."""

    def open(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if isinstance(file, str | os.PathLike) and "r" in mode and not Path(file).exists():
            nearby = (place / file for place in (folder / "data", folder))
            file = next((path for path in nearby if path.is_file()), file)
        if encoding and "b" not in mode and len(more) < 2:
            mode = mode.replace("U", "") or "r"
            named.setdefault("encoding", encoding)
        return builtins.open(file, mode, *more, **named)  # noqa: PTH123

    return open
