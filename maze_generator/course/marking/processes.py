"""Check one sketch in a confined child process, which may crash or hang without harm."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from maze_generator._jobs import end_with_us
from maze_generator.course.checks.suite import scale_of
from maze_generator.course.lesson import Lesson
from maze_generator.course.verdict import LOAD, MAX_MEMORY_BYTES, Failure, Findings
from maze_generator.messages import language, say

# The child counts iterations, so a slow machine fails nobody. Only a single long operation, such
# as 9 ** 9 ** 9, needs a timeout: this many seconds without a heartbeat.
TIMEOUT_SECONDS = 30
_TIMEOUTS_IN_ALL = 30  # for a sketch that makes few iterations, each of them very long
_POLL_SECONDS = 0.25
_SECONDS_TO_CLEAR_UP = 10


def check_in_child(
    sketch: Path,
    lesson: Lesson,
    cancelled: threading.Event,
    timeout: float = TIMEOUT_SECONDS,
    start: Findings | None = None,
) -> Findings:
    """Run the checks that are not done at the `start`. Setting `cancelled` stops them.

    `sketch` is the resolved path of the main file, in a temporary copy. The sketch may change
    anything in that folder, and nothing else. This function is thread-safe.
    """
    found, refused, goes_on = start or Findings(), list[str](), True
    while goes_on:  # a check that ends its process costs only its own points
        with tempfile.TemporaryDirectory(prefix="maze-child-", ignore_cleanup_errors=True) as home:
            task, log = Path(home, "task"), Path(home, "log")
            task.write_text(f"{lesson.as_text()}\n{json.dumps(asdict(found))}", "utf-8")
            log.touch()
            child = _start(sketch, task, log)
            try:
                end_with_us(child.pid)
                code = _wait(child, log, timeout, cancelled)
            finally:
                _end(child)
            latest = _read(log)
        refused += latest.get("refused", [])
        found = Findings.read(latest.get("found") or latest.get("saved") or asdict(found))
        if goes_on := "found" not in latest:
            values = {"seconds": timeout, "status": child.returncode}
            cause = say(f"check-{code}", **values, gigabytes=MAX_MEMORY_BYTES // 2**30)
            failure = Failure(latest.get("step", LOAD), code, cause, say(f"check-{code}-hint"))
            goes_on = found.cut_short(failure, scale_of(lesson)) and not cancelled.is_set()
    found.remarks[:0] = dict.fromkeys(refused)
    return found


def _start(sketch: Path, task: Path, log: Path) -> subprocess.Popen[bytes]:
    settings = {"LANGUAGE": language(), "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.Popen(
        [sys.executable, "-m", "maze_generator.course.checks", sketch, task, log],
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
