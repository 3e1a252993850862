"""Limits on a student's code.

A call is held to a number of lines, which no machine's speed or load changes. Counting slows
Python down several times, so it begins only once a call has lasted a while.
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

LINES_A_CALL = 1_000_000  # a frame of the course's own draw() runs about 2,000
PROCESSOR_SECONDS = 120  # in all; a right answer needs one or two
BYTES_A_CALL = 10_000_000
MEMORY = 2 * 2**30
_A_WHILE = 0.25  # seconds
_LAST_LAP = 50_000  # lines to watch, in order to find which loop never ends
_STRIDE = 1_000  # lines between two looks at the limits


class Limits:
    """`beat` tells the parent that all is well, and `stop` ends the check with a failure."""

    def __init__(
        self, folder: Path, beat: Callable[[], None], stop: Callable[[str, Stack], NoReturn]
    ) -> None:
        self.extra_lines = 0  # what a large grid adds to a call's allowance
        self._beat, self._stop = beat, stop
        self._prefix = f"{folder}{os.sep}"
        self._last_beat = 0.0
        self._calls = self._lines = self._printed = 0
        self._looping: dict[FrameType, int] = {}  # the first line that each call keeps coming to
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.BufferedWriter(_Drain(self._count_output)), "utf-8", "backslashreplace"
        )
        sys.stdin = _Keyboard(self._refuse_input)
        vars(builtins)["input"] = self._refuse_input
        _cap_memory()
        signal.signal(signal.SIGINT, self._begin_counting)
        threading.Thread(target=self._notice_long_calls, daemon=True).start()

    def renew(self) -> None:
        """Begin a call of the student's code, with a full allowance."""
        sys.settrace(None)
        self._calls += 1
        self._lines = self._printed = 0
        self._looping.clear()
        self._show_life()

    def _notice_long_calls(self) -> None:
        """Only the main thread can trace itself. A pretended signal asks it to, on any system."""
        while True:
            before = self._calls
            threading.Event().wait(_A_WHILE)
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
        prefix, left = self._prefix, _STRIDE

        def on_call(frame: FrameType, event: str, value: object) -> Any:
            return on_line if frame.f_code.co_filename.startswith(prefix) else None

        def on_line(frame: FrameType, event: str, value: object) -> Any:
            nonlocal left
            left -= 1
            if not left:
                left = self._look(frame)
            return on_line

        return on_call

    def _look(self, frame: FrameType) -> int:
        """Apply the limit, and return the number of lines until the next look."""
        self._lines += 1 if self._looping else _STRIDE
        self._show_life()
        excess = self._lines - LINES_A_CALL - self.extra_lines
        if excess <= 0:
            return _STRIDE
        if excess > _LAST_LAP:
            self._stop("endless", self._loop(frame))
        line = frame.f_lineno or frame.f_code.co_firstlineno
        self._looping[frame] = min(line, self._looping.get(frame, line))
        return 1

    def _loop(self, frame: FrameType) -> Stack:
        """The endless loop is in the outermost call that still runs lines of its own."""
        stack = _stack(frame)
        for depth, (each, _) in enumerate(stack):
            if each in self._looping:
                return [*stack[:depth], (each, self._looping[each])]
        return stack

    def _show_life(self) -> None:
        if (now := time.monotonic()) - self._last_beat > 0.1:
            self._last_beat = now
            self._beat()
            if time.process_time() > PROCESSOR_SECONDS:
                self._stop("too-slow", _stack(sys._getframe()))

    def _count_output(self, count: int) -> None:
        self._printed += count
        if self._printed > BYTES_A_CALL:
            self._stop("output", _stack(sys._getframe()))

    def _refuse_input(self, *prompt: object) -> NoReturn:
        self._stop("input", _stack(sys._getframe()))

    def refuse_exit(self, *status: object) -> NoReturn:
        """Stands for `exit()` and its kin."""
        self._stop("exit", _stack(sys._getframe()))


def _jumps_to_itself(frame: FrameType) -> bool:
    """`while True: pass` on one line is a single instruction, in which no line ever begins."""
    return any(
        step.opname == "JUMP_BACKWARD" and step.argval == step.offset == frame.f_lasti
        for step in dis.get_instructions(frame.f_code)
    )


def _stack(frame: FrameType) -> Stack:
    return list(traceback.walk_stack(frame))[::-1]


class _Drain(io.RawIOBase):
    """What the sketch prints is counted, and thrown away."""

    def __init__(self, count: Callable[[int], None]) -> None:
        self._count = count

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._count(len(data))
        return len(data)


class _Keyboard(io.StringIO):
    def __init__(self, refuse: Callable[..., NoReturn]) -> None:
        super().__init__()
        vars(self).update(read=refuse, readline=refuse, readlines=refuse)


def _cap_memory() -> None:
    """A list that doubles for ever takes few lines. Linux alone enforces this limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
