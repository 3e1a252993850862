"""Check several folders at once, each in a copy of its own."""

import os
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from maze_generator.course.marking import folders
from maze_generator.course.marking.processes import TIMEOUT_SECONDS, check_in_child
from maze_generator.course.verdict import Failure, Verdict, read_verdict
from maze_generator.messages import explain_os_error, say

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
        found = check_in_child(copy, cancelled, timeout)
    shown = sketch
    with suppress(ValueError):
        shown = sketch.relative_to(Path.cwd())
    verdict = read_verdict(found, str(folder), str(shown))
    if other := folders.py_beside_pyde(sketch):
        verdict.remarks.insert(0, say("check-two-sketches", chosen=sketch.name, other=other.name))
    return verdict
