"""The child process: `python -m maze_generator.course.checks SKETCH HEARTBEAT RESULT`."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from maze_generator.course.checks import check
from maze_generator.processing.recursion import allow_deep_recursion

MAX_MEMORY_BYTES = 2 * 2**30


def main(sketch: Path, heartbeat_file: Path, result_file: Path) -> NoReturn:
    # Opened now, before the student's writes are redirected.
    heartbeat, result = heartbeat_file.open("ab", buffering=0), result_file.open("wb", buffering=0)

    def send_heartbeat(step: str) -> None:
        heartbeat.write(f"{step}\n".encode())

    def finish(found: dict[str, Any]) -> NoReturn:
        result.write(json.dumps(found).encode())
        os._exit(0)  # the student's threads and exit handlers must not delay the exit

    allow_deep_recursion()
    _limit_memory()
    check(sketch, send_heartbeat, finish)


def _limit_memory() -> None:
    """A list that doubles for ever takes few turns. Linux alone enforces this limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
