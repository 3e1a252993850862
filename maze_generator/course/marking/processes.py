"""Check one sketch in a child process, which may crash or hang without harm."""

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

from maze_generator.course.verdict import STEPS, Failure
from maze_generator.messages import language, say

# The child counts lines, so a slow machine fails nobody. Only what runs no line, such as
# 9 ** 9 ** 9, needs a timeout: this many seconds without a heartbeat.
TIMEOUT_SECONDS = 30
_POLL_SECONDS = 0.25


def check_in_child(
    sketch: Path, cancelled: threading.Event, timeout: float = TIMEOUT_SECONDS
) -> dict[str, Any]:
    """What the checks find, for `read_verdict`. Setting `cancelled` ends them at once.

    `sketch` is the main file of a copy, by its resolved path. The sketch may change its folder,
    and the folder above: both must be scratch. Any thread may call this.
    """
    with tempfile.TemporaryDirectory(prefix="maze-child-", ignore_cleanup_errors=True) as name:
        return _run_child(sketch, Path(name), timeout, cancelled)


def _run_child(
    sketch: Path, scratch: Path, timeout: float, cancelled: threading.Event
) -> dict[str, Any]:
    """The child answers in files: a process that the student starts could hold a pipe open."""
    heartbeat, result = scratch / "heartbeat", scratch / "result"
    heartbeat.write_text(f"{STEPS[0]}\n", encoding="utf-8")
    settings = {"LANGUAGE": language(), "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"}
    child = subprocess.Popen(
        [sys.executable, "-m", "maze_generator.course.checks", sketch, heartbeat, result],
        cwd=scratch,  # in the student's folder, their maze_generator.py would hide our package
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        has_ended = _wait(child, heartbeat, timeout, cancelled)
    finally:
        child.kill()
        child.wait()
    with suppress(FileNotFoundError, json.JSONDecodeError):
        found: dict[str, Any] = json.loads(result.read_text(encoding="utf-8"))
        return found
    step = heartbeat.read_text(encoding="utf-8").split()[-1]
    code = "died" if has_ended else "timeout"
    message = say(f"check-{code}", seconds=timeout, status=child.returncode)
    failure = Failure(step, code, message, say(f"check-{code}-hint"))
    return {"failures": [asdict(failure)], "remarks": [], "earned": [], "carving": None}


def _wait(
    child: subprocess.Popen[bytes], heartbeat: Path, timeout: float, cancelled: threading.Event
) -> bool:
    """Whether the child ends before the timeout.

    Time is counted in polls, not read from a clock, so suspending the computer causes no timeout.
    """
    size, since_heartbeat = 0, 0.0
    while since_heartbeat < timeout and not cancelled.is_set():
        with suppress(subprocess.TimeoutExpired):
            child.wait(_POLL_SECONDS)
            return True
        before, size = size, heartbeat.stat().st_size
        since_heartbeat = since_heartbeat + _POLL_SECONDS if size == before else 0
    return False
