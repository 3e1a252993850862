"""Stop a student's code that runs away. Limits are in `iterations` and bytes, never in seconds."""

import builtins
import io
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from itertools import cycle
from threading import get_ident
from types import FrameType
from typing import Any, NoReturn

from maze_generator.course.checks import iterations
from maze_generator.course.checks.long_loops import LongLoops

Stack = list[tuple[FrameType, int]]  # calls and their lines, outermost first

MAX_ITERATIONS_PER_CALL = 2_000_000  # a frame of the course's own draw() makes about 300
MAX_ITERATIONS_PER_RUN = 60_000_000
MAX_OUTPUT_BYTES_PER_CALL = 10_000_000
_ITERATIONS_PER_CELL_VISIT = 10  # to build a cell or to show it, generously
_ITERATIONS_TO_FIND_LOOP = 300_000  # counted one by one; more than the window's pixels
_ITERATIONS_PER_COUNT = 997  # a prime, so that loops within loops are all sampled
_HEARTBEAT_SECONDS = 0.1


class Stopped(BaseException):
    """The student's code exceeded a limit. If they catch it, the next iteration raises it again."""

    def __init__(self, code: str, stack: Stack) -> None:
        self.code, self.stack = code, stack


class Limits:
    """Counts iterations and output, and replaces the standard streams and `input`.

    It calls `send_heartbeat` regularly, to show that the sketch is still making progress.
    """

    def __init__(self, send_heartbeat: Callable[[], None]) -> None:
        self.iterations = 0  # since the check began
        self.cell_visits = 0  # how many a call may need: a large grid raises the limit
        self.long_loops = LongLoops()
        self._send_heartbeat, self._last_heartbeat = send_heartbeat, 0.0
        self._thread = get_ident()
        self._next_iteration = cycle([True] * (_ITERATIONS_PER_COUNT - 1) + [False]).__next__
        self._names: dict[str, Any] = {}
        self._run_began = 0
        self._begin_call()
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.BufferedWriter(_CountedOutput(self._count_output)), "utf-8", "backslashreplace"
        )
        sys.stdin = _RefusedInput(self._refuse_input)
        vars(builtins)["input"] = self._refuse_input

    def begin_run(self, names: dict[str, Any]) -> None:
        """Add the counters to the built-in `names` of a sketch that is about to load."""
        self._names, self._run_began, self.cell_visits = names, self.iterations, 0
        names |= {iterations.COUNT: self._count, iterations.CUT: self.long_loops.cut}
        names |= dict.fromkeys(("exit", "quit", "exit_sketch"), self._refuse_exit)
        self._begin_call()

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call a function of the student's, with the limits of one call starting from zero."""
        self._begin_call()
        self._heartbeat()
        try:
            result = function(*arguments)
        finally:
            stopped, sites = self._stopped, self._sites
            self._begin_call()
            if stopped:
                raise stopped
        self.long_loops.note_call(sites, self.cell_visits)
        return result

    def cancel_stop(self) -> None:
        """Let the current call continue, even if it has exceeded a limit."""
        self._begin_call()

    def _begin_call(self) -> None:
        self._printed = 0
        self._stopped: Stopped | None = None
        self._sites: Counter[iterations.Site] = Counter()  # estimated iterations of each
        self._begin_round()

    def _begin_round(self) -> None:
        self._round_began = self.iterations
        self._watched: set[tuple[FrameType, iterations.Site]] | None = None
        self._names[iterations.ITERATION] = self._next_iteration

    def _count_every_iteration(self) -> None:
        self._names[iterations.ITERATION] = bool  # always False, so `_count` is always called

    def _count(self, site: iterations.Site) -> bool:
        frame = sys._getframe(1)
        if get_ident() != self._thread:
            if frame.f_builtins is not self._names:
                raise SystemExit  # a thread that an earlier run has left behind
        elif self._stopped:
            raise self._stopped.with_traceback(None)
        elif self._watched is None:
            self._count_many(site, frame)
        else:
            self._watch(site, frame, self._watched)
        return True

    def _count_many(self, site: iterations.Site, frame: FrameType) -> None:
        self.iterations += _ITERATIONS_PER_COUNT
        self._sites[site] += _ITERATIONS_PER_COUNT
        self._heartbeat()
        if self.iterations - self._run_began > MAX_ITERATIONS_PER_RUN:
            self._stop("too-slow", _stack(frame))
        limit = MAX_ITERATIONS_PER_CALL + _ITERATIONS_PER_CELL_VISIT * self.cell_visits
        if self.iterations - self._round_began > limit:
            self._round_began, self._watched = self.iterations, set()
            self._count_every_iteration()

    def _watch(
        self,
        site: iterations.Site,
        frame: FrameType,
        watched: set[tuple[FrameType, iterations.Site]],
    ) -> None:
        """Once the limit is exceeded, find the endless loop. A loop over a range may continue."""
        self.iterations += 1
        if not self.iterations % _ITERATIONS_PER_COUNT:
            self._heartbeat()
        if site[0] != "call":
            watched.add((frame, site))
        if self.iterations - self._round_began > _ITERATIONS_TO_FIND_LOOP:
            kind, stack = _outermost_loop(_stack(frame), watched)
            if kind in ("loop", "call"):
                self._stop("endless", stack)
            self._begin_round()

    def _heartbeat(self) -> None:
        if (now := time.monotonic()) - self._last_heartbeat > _HEARTBEAT_SECONDS:
            self._last_heartbeat = now
            self._send_heartbeat()

    def _count_output(self, count: int) -> None:
        self._printed += count
        if self._printed > MAX_OUTPUT_BYTES_PER_CALL and get_ident() == self._thread:
            self._stop("output", _stack(sys._getframe()))

    def _refuse_input(self, *prompt: object) -> NoReturn:
        self._stop("input", _stack(sys._getframe()))

    def _refuse_exit(self, *status: object) -> NoReturn:
        self._stop("exit", _stack(sys._getframe()))

    def _stop(self, code: str, stack: Stack) -> NoReturn:
        if get_ident() != self._thread:
            raise SystemExit  # end only that thread: a verdict must not depend on timing
        self._stopped = self._stopped or Stopped(code, stack)
        self._count_every_iteration()
        raise self._stopped


def _outermost_loop(
    stack: Stack, watched: set[tuple[FrameType, iterations.Site]]
) -> tuple[iterations.Kind, Stack]:
    """The kind of the outermost loop that is still iterating, and the calls that lead to it."""
    for depth, (frame, _) in enumerate(stack):
        if loops := [(line, kind) for each, (kind, _, line) in watched if each is frame]:
            line, kind = min(loops)
            return kind, [*stack[:depth], (frame, line)]
    return "call", stack


def _stack(frame: FrameType) -> Stack:
    return list(traceback.walk_stack(frame))[::-1]


class _CountedOutput(io.RawIOBase):
    """A stream that counts what the sketch prints, and discards it."""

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
