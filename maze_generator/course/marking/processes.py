"""Check each folder in a child process, which may crash or hang without harm."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from maze_generator.course.marking import folders
from maze_generator.course.verdict import STEPS, Failure, Verdict, read_failure
from maze_generator.messages import explain_os_error, language, say

# The child counts lines, so a slow machine fails nobody. Only what runs no line, such as
# 9 ** 9 ** 9, needs a timeout: this many seconds without a heartbeat.
TIMEOUT_SECONDS = 30
_POLL_SECONDS = 0.25
_MAX_PROCESSES = 8


def check_all(
    given: Sequence[Path], on_done: Callable[[], None], timeout: float = TIMEOUT_SECONDS
) -> list[Verdict]:
    """A verdict for each folder, in the same order."""
    cancelled = threading.Event()

    def check(folder: Path) -> Verdict:
        try:
            return _check(folder, timeout, cancelled)
        except OSError as error:
            cause = explain_os_error(error, folder)
            return Verdict(str(folder), None, Failure(None, "unreadable", cause))
        finally:
            on_done()

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_PROCESSES))
    try:
        return list(pool.map(check, given))
    finally:
        cancelled.set()  # after Ctrl-C, children are still running
        pool.shutdown(cancel_futures=True)


def _check(folder: Path, timeout: float, cancelled: threading.Event) -> Verdict:
    try:
        sketch = folders.find_sketch(folder)
    except ValueError as error:
        return Verdict(str(folder), None, Failure(None, "no-sketch", str(error)))
    with tempfile.TemporaryDirectory(prefix="maze-check-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        copy = folders.copy_sketch(sketch, scratch / "copy" / "sketch")
        failure, remarks = _run_child(copy, scratch, timeout, cancelled)
    if other := folders.py_beside_pyde(sketch):
        remarks.insert(0, say("check-two-sketches", chosen=sketch.name, other=other.name))
    with suppress(ValueError):
        sketch = sketch.relative_to(Path.cwd())
    return Verdict(str(folder), str(sketch), failure, remarks)


def _run_child(
    sketch: Path, scratch: Path, timeout: float, cancelled: threading.Event
) -> tuple[Failure | None, list[str]]:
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
        found = json.loads(result.read_text(encoding="utf-8"))
        return read_failure(found["failure"]), found["remarks"]
    step = heartbeat.read_text(encoding="utf-8").split()[-1]
    code = "died" if has_ended else "timeout"
    message = say(f"check-{code}", seconds=timeout, status=child.returncode)
    return Failure(step, code, message, say(f"check-{code}-hint")), []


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
