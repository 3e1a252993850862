"""The child process: `python -m maze_generator.course.checks SKETCH HEARTBEAT RESULT`.

As long as it makes progress, it appends the name of the current step to the file HEARTBEAT. It
writes JSON to the file RESULT. SKETCH is a copy, in a folder that may be written to.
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
from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.course.checks.workspace import Workspace
from maze_generator.course.verdict import STEPS, Failure
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import report
from maze_generator.processing.errors import SketchError
from maze_generator.processing.recursion import allow_deep_recursion

_MAX_LINE_LENGTH = 300
_MAX_LINES = 20
_MAX_REMARKS = 10

CHECKS: dict[str, Callable[[StudentSketch], object]] = {
    "load": StudentSketch.load,
    "Pile": pile.check_pile,
    "Cell": cells.check_cell,
    "setup": cells.check_setup,
    "index": functions.check_index,
    "checkVoisin": functions.check_neighbours,
    "removeWalls": functions.check_remove_walls,
    "voisinage": functions.check_unvisited,
    "draw": draw.check_draw,
}


class Checker:
    """Runs the steps in order, and ends the process at the first failure."""

    def __init__(self, path: Path, heartbeat: Path, result: Path) -> None:
        # Opened now, before the student's writes are redirected.
        self._heartbeat = heartbeat.open("ab", buffering=0)
        self._result = result.open("wb", buffering=0)
        self._folder = path.parent
        self._step = STEPS[0]
        self._limits = Limits(path.parent, self._send_heartbeat, self._stop)
        self._sketch = StudentSketch(path, self._limits, Workspace(path.parent))

    def run(self) -> NoReturn:
        try:
            for self._step in STEPS:
                self._send_heartbeat()
                self._sketch.case = None
                CHECKS[self._step](self._sketch)
        except Fault as fault:
            self._fail(fault.code, fault.message, fault.hint, fault.picture)
        except BaseException as error:
            stack = list(traceback.walk_tb(error.__traceback__))
            if isinstance(error, SystemExit):
                self._stop("exit", stack, error.code if isinstance(error.code, str) else "")
            self._limits.begin_call()
            self._fail("crash", report(self._sketch.program, stack, error))
        self._finish(None)

    def _send_heartbeat(self) -> None:
        self._heartbeat.write(f"{self._step}\n".encode())

    def _stop(self, code: str, stack: Stack, exit_message: str = "") -> NoReturn:
        """End from within the student's code: their `except:` would swallow an exception."""
        message = report(self._sketch.program, stack, SketchError(f"check-{code}"))
        self._fail(code, f"{message}\n{exit_message}".strip(), say(f"check-{code}-hint"))

    def _fail(self, code: str, message: str, hint: str = "", picture: str = "") -> NoReturn:
        replay = self._sketch.case, self._sketch.frames_before
        self._finish(Failure(self._step, code, self._shorten(message), hint, picture, *replay))

    def _shorten(self, text: str) -> str:
        """Cut it short, and leave out the temporary folder, which means nothing to the student."""
        lines = text.replace(f"{self._folder}{os.sep}", "").splitlines()[:_MAX_LINES]
        return "\n".join(
            line if len(line) <= _MAX_LINE_LENGTH else line[:_MAX_LINE_LENGTH] + "..."
            for line in lines
        )

    def _finish(self, failure: Failure | None) -> NoReturn:
        remarks = list(dict.fromkeys(self._sketch.remarks))[:_MAX_REMARKS]
        failures = [asdict(failure)] if failure else []
        found = {"failures": failures, "remarks": remarks, "earned": [], "carving": None}
        self._result.write(json.dumps(found).encode())
        os._exit(0)  # the student's threads and exit handlers must not delay the exit


if __name__ == "__main__":
    allow_deep_recursion()
    Checker(*map(Path, sys.argv[1:])).run()
