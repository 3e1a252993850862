"""Make a worker's Python ready for a student's code."""

import io
import sys
import threading
from collections.abc import Callable
from typing import NoReturn

from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.browser.worker import freeing
from maze_generator.processing.recursion import LIMIT


def prepare() -> None:
    sys.setrecursionlimit(LIMIT)
    freeing.keep_deep_errors()
    threading.Thread.start = _refuse_thread  # type: ignore[method-assign, assignment]


class Answers(io.TextIOBase):
    """The standard input. `ask` gives a line, which is then printed as a terminal would show it."""

    def __init__(self, ask: Callable[[], str]) -> None:
        self._ask = ask

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        sys.stdout.flush()
        print(line := self._ask())
        return f"{line}\n"


def _refuse_thread(thread: threading.Thread) -> NoReturn:
    """The export refuses threads, but never sees the code that is typed in the lesson's page."""
    raise SketchError("page-lacks-threads", name="Thread.start()")
