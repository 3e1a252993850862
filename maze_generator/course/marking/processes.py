"""Check one sketch in a confined child process, which may crash or hang without harm."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from maze_generator._jobs import end_with_us
from maze_generator.course.verdict import MAX_MEMORY_BYTES, STEPS, Failure, cut_short
from maze_generator.messages import language, say

# The child counts iterations, so a slow machine fails nobody. Only a single long operation, such
# as 9 ** 9 ** 9, needs a timeout: this many seconds without a heartbeat.
TIMEOUT_SECONDS = 30
_TIMEOUTS_IN_ALL = 30  # for a sketch that makes few iterations, each of them very long
_POLL_SECONDS = 0.25
_SECONDS_TO_CLEAR_UP = 10


def check_in_child(
    sketch: Path, cancelled: threading.Event, timeout: float = TIMEOUT_SECONDS
) -> dict[str, Any]:
    """Run the checks, and return their result for `read_verdict`. Setting `cancelled` stops them.

    `sketch` is the resolved path of the main file, in a temporary copy. The sketch may change
    anything in that folder, and nothing else. This function is thread-safe.
    """
    with tempfile.TemporaryDirectory(prefix="maze-child-", ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "log")
        log.touch()
        child = _start(sketch, log)
        try:
            end_with_us(child.pid)
            code = _wait(child, log, timeout, cancelled)
        finally:
            _end(child)
        latest = _read(log)
    if not (found := latest.get("found")):
        gigabytes = MAX_MEMORY_BYTES // 2**30
        cause = say(f"check-{code}", seconds=timeout, status=child.returncode, gigabytes=gigabytes)
        failure = Failure(latest.get("step", STEPS[0]), code, cause, say(f"check-{code}-hint"))
        found = cut_short(latest.get("saved"), failure)
    return {**found, "remarks": [*latest.get("refused", []), *found["remarks"]]}


def _start(sketch: Path, log: Path) -> subprocess.Popen[bytes]:
    settings = {"LANGUAGE": language(), "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.Popen(
        [sys.executable, "-m", "maze_generator.course.checks", sketch, log],
        cwd=log.parent,  # in the student's folder, their maze_generator.py would hide our package
        env=os.environ | settings,
        stdin=subprocess.DEVNULL if sys.platform == "win32" else subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl-C must not end it before it has cleared up
    )


def _wait(
    child: subprocess.Popen[bytes], log: Path, timeout: float, cancelled: threading.Event
) -> str:
    """Wait for the child. Return the failure code to use if it has left no result.

    Time is counted in polls, not read from a clock, so suspending the computer causes no timeout.
    """
    waiter = threading.Thread(target=child.wait, daemon=True)  # `wait(timeout)` wakes up late
    waiter.start()
    size, since_heartbeat = 0, 0.0
    for _ in range(round(_TIMEOUTS_IN_ALL * timeout / _POLL_SECONDS)):
        waiter.join(_POLL_SECONDS)
        if not waiter.is_alive():
            return "died"
        if _most_memory(child) > MAX_MEMORY_BYTES:  # on a system that has not refused it
            return "memory"
        before, size = size, log.stat().st_size
        since_heartbeat = since_heartbeat + _POLL_SECONDS if size == before else 0
        if since_heartbeat >= timeout or cancelled.is_set():
            return "timeout"
    return "too-slow"


def _most_memory(child: subprocess.Popen[bytes]) -> int:
    """The memory, in bytes, of the largest process among the child and its descendants."""
    import psutil

    with suppress(psutil.Error, OSError):  # one of them may be ending
        first = psutil.Process(child.pid)
        return int(max(each.memory_info().rss for each in (first, *first.children(recursive=True))))
    return 0


def _end(child: subprocess.Popen[bytes]) -> None:
    """Stop the child. Closing its standard input asks it to end: see `checks.supervisor`."""
    if child.stdin:
        child.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_SECONDS_TO_CLEAR_UP)
    child.kill()
    child.wait()


def _read(log: Path) -> dict[str, Any]:
    """The latest entry of each kind."""
    latest: dict[str, Any] = {}
    for line in log.read_bytes().splitlines():
        with suppress(ValueError):  # the last line may be unfinished
            latest |= json.loads(line)
    return latest
