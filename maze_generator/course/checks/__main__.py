"""The child process: `python -m maze_generator.course.checks SKETCH LOG`.

SKETCH is a temporary copy of the student's main file. The check reports its progress by appending
lines of JSON to the file LOG: `{"step": ...}`, `{"saved": ...}`, `{"refused": ...}`, and last
`{"found": ...}`.
"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from maze_generator.course.checks import check
from maze_generator.course.checks.confinement import confine
from maze_generator.course.checks.supervisor import supervise
from maze_generator.course.verdict import MAX_MEMORY_BYTES
from maze_generator.processing.recursion import allow_deep_recursion


def main(sketch: Path, log_file: Path) -> NoReturn:
    supervise()
    allow_deep_recursion()
    _limit_memory()
    log = log_file.open("ab", buffering=0)  # before `confine`, which would forbid it

    def write(**entry: object) -> None:
        log.write(f"{json.dumps(entry)}\n".encode())

    def finish(found: dict[str, Any]) -> NoReturn:
        write(found=found)
        os._exit(0)  # the student's threads and exit handlers must not delay the exit

    confine(sketch.parent, lambda remarks: write(refused=remarks))
    check(sketch, lambda step: write(step=step), finish, lambda found: write(saved=found))


def _limit_memory() -> None:
    """Limit memory, which a sketch can fill in few iterations. macOS ignores this limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
