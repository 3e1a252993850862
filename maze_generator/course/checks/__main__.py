"""The child process: `python -m maze_generator.course.checks SKETCH TASK LOG`.

SKETCH is a temporary copy of the student's main file. TASK holds two lines of JSON: the lesson, and
the findings to start from. The check reports its progress by appending lines of JSON to the file
LOG: `{"step": ...}`, `{"saved": ...}`, `{"refused": ...}`, and last `{"found": ...}`.
"""

import gc
import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import NoReturn

from maze_generator.course.checks import suite
from maze_generator.course.checks.checking import Checking
from maze_generator.course.checks.confinement import confine
from maze_generator.course.checks.supervisor import supervise
from maze_generator.course.lesson import Lesson
from maze_generator.course.verdict import MAX_MEMORY_BYTES, Findings
from maze_generator.processing.recursion import allow_deep_recursion


def main(sketch: Path, task: Path, log_file: Path) -> NoReturn:
    supervise()
    allow_deep_recursion()
    _limit_memory()
    log = log_file.open("ab", buffering=0)  # before `confine`, which would forbid it

    def write(**entry: object) -> None:
        log.write(f"{json.dumps(entry)}\n".encode())

    about, earlier = task.read_text("utf-8").split("\n")
    lesson, found = Lesson.from_text(about), Findings.read(json.loads(earlier))
    checkers = suite.load(lesson)
    gc.freeze()  # our own objects: every full collection would scan them again
    confine(sketch.parent, lambda remarks: write(refused=remarks))
    suite.run(checkers, Checking(sketch, lesson, found, write))
    write(found=asdict(found))
    os._exit(0)  # the student's threads and exit handlers must not delay the exit


def _limit_memory() -> None:
    """Limit memory, which a sketch can fill in few iterations. macOS ignores this limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
