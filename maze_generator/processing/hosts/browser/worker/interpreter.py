"""Make a worker's Python ready for a student's code."""

import sys
import threading
from typing import NoReturn

from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.browser.worker import freeing
from maze_generator.processing.recursion import LIMIT


def prepare() -> None:
    sys.setrecursionlimit(LIMIT)
    freeing.keep_deep_errors()
    threading.Thread.start = _refuse_thread  # type: ignore[method-assign, assignment]


def _refuse_thread(thread: threading.Thread) -> NoReturn:
    """The export refuses threads, but never sees the code that is typed in the lesson's page."""
    raise SketchError("page-lacks-threads", name="Thread.start()")
