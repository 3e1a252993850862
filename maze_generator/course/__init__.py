"""Hand out a lesson, check a student's work, and mark a class. Nothing here knows any one lesson.

`lesson` reads a lesson's folder, `handout` and `web` write what students get, `checks` runs a
student's code, and `marking` finds a class's work and reports on it.

The names of `__all__` are for a lesson's `checks.py`. docs/lessons.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "check",
    "evaluate",
    "frames",
    "matrix_picture",
    "maze_picture",
    "printed",
    "restart",
    "show",
    "stand_in",
    "tr",
]

if TYPE_CHECKING:
    from maze_generator.course.checks.tools import (
        check,
        evaluate,
        frames,
        matrix_picture,
        maze_picture,
        printed,
        restart,
        show,
        stand_in,
        tr,
    )
else:
    # Imported on first use: the other `maze` commands start sooner without the runtime.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.checks.tools"), name)
