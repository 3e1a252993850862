"""The child process: `python -m maze_generator.course.checks SKETCH PULSE RESULT`.

It adds the name of the current step to PULSE as long as it makes progress, and leaves JSON in
RESULT. SKETCH is a copy, in a folder that may be written to.
"""

import json
import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import NoReturn

from maze_generator.course.checks import cells, draw, functions, pile
from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.limits import Limits, Stack
from maze_generator.course.checks.trial import Trial
from maze_generator.course.checks.workspace import Workspace
from maze_generator.course.verdict import STEPS, Failure
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import report
from maze_generator.processing.errors import SketchError
from maze_generator.processing.recursion import allow_deep_recursion

_LONGEST_LINE = 300
_MOST_LINES = 20
_MOST_REMARKS = 10

CHECKS: dict[str, Callable[[Trial], object]] = {
    "load": Trial.load,
    "Pile": pile.check_pile,
    "Cell": cells.check_cell,
    "setup": cells.check_setup,
    "index": functions.check_index,
    "checkVoisin": functions.check_neighbours,
    "removeWalls": functions.check_remove_walls,
    "voisinage": functions.check_unvisited,
    "draw": draw.check_draw,
}


class Judge:
    def __init__(self, sketch: Path, pulse: Path, result: Path) -> None:
        # Opened now, before the student's writes are redirected.
        self._pulse = pulse.open("ab", buffering=0)
        self._result = result.open("wb", buffering=0)
        self._folder = sketch.parent
        self._step = STEPS[0]
        self._limits = Limits(sketch.parent, self._beat, self._stop)
        self._trial = Trial(sketch, self._limits, Workspace(sketch.parent))

    def run(self) -> NoReturn:
        try:
            for self._step in STEPS:
                self._beat()
                self._trial.case = None
                CHECKS[self._step](self._trial)
        except Fault as fault:
            self._fail(fault.code, fault.message, fault.hint, fault.picture)
        except BaseException as error:
            stack = list(traceback.walk_tb(error.__traceback__))
            if isinstance(error, SystemExit):
                self._stop("exit", stack, error.code if isinstance(error.code, str) else "")
            self._limits.renew()
            self._fail("crash", report(self._trial.program, stack, error))
        self._finish(None)

    def _beat(self) -> None:
        self._pulse.write(f"{self._step}\n".encode())

    def _stop(self, code: str, stack: Stack, last_words: str = "") -> NoReturn:
        """End from within the student's code: their `except:` would swallow an exception."""
        message = report(self._trial.program, stack, SketchError(f"check-{code}"))
        self._fail(code, f"{message}\n{last_words}".strip(), say(f"check-{code}-hint"))

    def _fail(self, code: str, message: str, hint: str = "", picture: str = "") -> NoReturn:
        case = self._trial.case
        self._finish(Failure(self._step, code, self._tidy(message), hint, picture, case))

    def _tidy(self, text: str) -> str:
        """Keep it short, and leave out the scratch folder, which means nothing to the student."""
        lines = text.replace(f"{self._folder}{os.sep}", "").splitlines()[:_MOST_LINES]
        return "\n".join(
            line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "..." for line in lines
        )

    def _finish(self, failure: Failure | None) -> NoReturn:
        remarks = list(dict.fromkeys(self._trial.remarks))[:_MOST_REMARKS]
        found = {"failure": failure and asdict(failure), "remarks": remarks}
        self._result.write(json.dumps(found).encode())
        os._exit(0)  # the student's threads and exit handlers must not keep us


if __name__ == "__main__":
    allow_deep_recursion()
    Judge(*map(Path, sys.argv[1:])).run()
