"""Limits on a student's code.

A call may run only so many lines: unlike a timeout, that does not depend on the machine's speed.
Counting slows Python down several times, so it begins only once a call has lasted a while.
"""

import _thread
import builtins
import dis
import io
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

Stack = list[tuple[FrameType, int]]  # calls and their lines, outermost first

MAX_LINES_PER_CALL = 1_000_000  # a frame of the course's own draw() runs about 2,000
MAX_CPU_SECONDS = 120  # in all; a right answer needs one or two
MAX_OUTPUT_BYTES_PER_CALL = 10_000_000
MAX_MEMORY_BYTES = 2 * 2**30
_LONG_CALL_SECONDS = 0.25
_LINES_TO_FIND_LOOP = 50_000  # traced one by one, once past the limit
_LINES_PER_CHECK = 1_000


class Limits:
    """`send_heartbeat` reaches the parent process, and `stop` ends the check with a failure."""

    def __init__(
        self,
        folder: Path,
        send_heartbeat: Callable[[], None],
        stop: Callable[[str, Stack], NoReturn],
    ) -> None:
        self.extra_lines = 0  # what a large grid adds to a call's line limit
        self._send_heartbeat, self._stop = send_heartbeat, stop
        self._prefix = f"{folder}{os.sep}"
        self._last_heartbeat = 0.0
        self._calls = self._lines = self._printed = 0
        self._looping: dict[FrameType, int] = {}  # for each call, the first line that it repeats
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.BufferedWriter(_CountedOutput(self._count_output)), "utf-8", "backslashreplace"
        )
        sys.stdin = _RefusedInput(self._refuse_input)
        vars(builtins)["input"] = self._refuse_input
        _limit_memory()
        signal.signal(signal.SIGINT, self._begin_counting)
        threading.Thread(target=self._watch_for_long_calls, daemon=True).start()

    def begin_call(self) -> None:
        """Begin a call of the student's code, with the counts at zero."""
        sys.settrace(None)
        self._calls += 1
        self._lines = self._printed = 0
        self._looping.clear()
        self._heartbeat_and_check_cpu()

    def _watch_for_long_calls(self) -> None:
        """Only the main thread can trace itself. A simulated signal asks it to, on any system."""
        while True:
            before = self._calls
            threading.Event().wait(_LONG_CALL_SECONDS)
            if self._calls == before:
                _thread.interrupt_main()

    def _begin_counting(self, number: int, frame: FrameType | None) -> None:
        if frame and _jumps_to_itself(frame):
            self._stop("endless", _stack(frame))
        if sys.gettrace() is None:
            on_call = self._tracer()
            for each, _ in traceback.walk_stack(frame):
                each.f_trace = on_call(each, "call", None)
            sys.settrace(on_call)

    def _tracer(self) -> Callable[..., Any]:
        """These two run at every line, so they do as little as they can."""
        prefix, left = self._prefix, _LINES_PER_CHECK

        def on_call(frame: FrameType, event: str, value: object) -> Any:
            return on_line if frame.f_code.co_filename.startswith(prefix) else None

        def on_line(frame: FrameType, event: str, value: object) -> Any:
            nonlocal left
            left -= 1
            if not left:
                left = self._check_line_limit(frame)
            return on_line

        return on_call

    def _check_line_limit(self, frame: FrameType) -> int:
        """Apply the limit, and return the number of lines until the next check."""
        self._lines += 1 if self._looping else _LINES_PER_CHECK
        self._heartbeat_and_check_cpu()
        excess = self._lines - MAX_LINES_PER_CALL - self.extra_lines
        if excess <= 0:
            return _LINES_PER_CHECK
        if excess > _LINES_TO_FIND_LOOP:
            self._stop("endless", self._find_endless_loop(frame))
        line = frame.f_lineno or frame.f_code.co_firstlineno
        self._looping[frame] = min(line, self._looping.get(frame, line))
        return 1

    def _find_endless_loop(self, frame: FrameType) -> Stack:
        """The endless loop is in the outermost call that still runs lines of its own."""
        stack = _stack(frame)
        for depth, (each, _) in enumerate(stack):
            if each in self._looping:
                return [*stack[:depth], (each, self._looping[each])]
        return stack

    def _heartbeat_and_check_cpu(self) -> None:
        if (now := time.monotonic()) - self._last_heartbeat > 0.1:
            self._last_heartbeat = now
            self._send_heartbeat()
            if time.process_time() > MAX_CPU_SECONDS:
                self._stop("too-slow", _stack(sys._getframe()))

    def _count_output(self, count: int) -> None:
        self._printed += count
        if self._printed > MAX_OUTPUT_BYTES_PER_CALL:
            self._stop("output", _stack(sys._getframe()))

    def _refuse_input(self, *prompt: object) -> NoReturn:
        self._stop("input", _stack(sys._getframe()))

    def refuse_exit(self, *status: object) -> NoReturn:
        """Replaces `exit()`, `quit()` and `exit_sketch()`."""
        self._stop("exit", _stack(sys._getframe()))


def _jumps_to_itself(frame: FrameType) -> bool:
    """`while True: pass` on one line is a single instruction, in which no line ever begins."""
    return any(
        step.opname == "JUMP_BACKWARD" and step.argval == step.offset == frame.f_lasti
        for step in dis.get_instructions(frame.f_code)
    )


def _stack(frame: FrameType) -> Stack:
    return list(traceback.walk_stack(frame))[::-1]


class _CountedOutput(io.RawIOBase):
    """What the sketch prints is counted, and thrown away."""

    def __init__(self, count: Callable[[int], None]) -> None:
        self._count = count

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._count(len(data))
        return len(data)


class _RefusedInput(io.StringIO):
    def __init__(self, refuse: Callable[..., NoReturn]) -> None:
        super().__init__()
        vars(self).update(read=refuse, readline=refuse, readlines=refuse)


def _limit_memory() -> None:
    """A list that doubles for ever takes few lines. Linux alone enforces this limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
