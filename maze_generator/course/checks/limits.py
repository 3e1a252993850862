"""Limits on a student's code. They count `turns` and bytes, and never seconds."""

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

from maze_generator.course.checks import turns
from maze_generator.course.checks.long_loops import LongLoops

Stack = list[tuple[FrameType, int]]  # calls and their lines, outermost first

MAX_TURNS_PER_CALL = 2_000_000  # a frame of the course's own draw() makes about 300
MAX_TURNS_PER_RUN = 60_000_000
MAX_OUTPUT_BYTES_PER_CALL = 10_000_000
_TURNS_PER_CELL_VISIT = 10  # to build a cell or to show it, generously
_TURNS_TO_FIND_LOOP = 300_000  # watched one by one; more than the window has pixels
_TURNS_PER_COUNT = 997  # a prime, so that loops within loops are all sampled
_HEARTBEAT_SECONDS = 0.1


class Stopped(BaseException):
    """The student's code broke a limit. An `except:` of theirs only delays it by one turn."""

    def __init__(self, code: str, stack: Stack) -> None:
        self.code, self.stack = code, stack


class Limits:
    """Takes over the standard streams. `send_heartbeat` is called while the sketch works."""

    def __init__(self, send_heartbeat: Callable[[], None]) -> None:
        self.turns = 0  # in all
        self.cell_visits = 0  # how many times a call may have to go over a cell
        self.long_loops = LongLoops()
        self._send_heartbeat, self._last_heartbeat = send_heartbeat, 0.0
        self._thread = get_ident()
        self._next_turn = cycle([True] * (_TURNS_PER_COUNT - 1) + [False]).__next__
        self._names: dict[str, Any] = {}
        self._run_began = 0
        self._begin_call()
        sys.stdout = sys.stderr = io.TextIOWrapper(
            io.BufferedWriter(_CountedOutput(self._count_output)), "utf-8", "backslashreplace"
        )
        sys.stdin = _RefusedInput(self._refuse_input)
        vars(builtins)["input"] = self._refuse_input

    def begin_run(self, names: dict[str, Any]) -> None:
        """Add to the built-in `names` of a sketch that is about to load."""
        self._names, self._run_began, self.cell_visits = names, self.turns, 0
        names |= {turns.COUNT: self._count, turns.CUT: self.long_loops.cut}
        names |= dict.fromkeys(("exit", "quit", "exit_sketch"), self._refuse_exit)
        self._begin_call()

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call the student's code, with the counts at zero."""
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

    def forgive(self) -> None:
        """Let the present call go on, though it may have been stopped."""
        self._begin_call()

    def _begin_call(self) -> None:
        self._printed = 0
        self._stopped: Stopped | None = None
        self._sites: Counter[turns.Site] = Counter()  # their turns, estimated
        self._begin_round()

    def _begin_round(self) -> None:
        self._round_began = self.turns
        self._watched: set[tuple[FrameType, turns.Site]] | None = None
        self._names[turns.TURN] = self._next_turn

    def _count_every_turn(self) -> None:
        self._names[turns.TURN] = bool

    def _count(self, site: turns.Site) -> bool:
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

    def _count_many(self, site: turns.Site, frame: FrameType) -> None:
        self.turns += _TURNS_PER_COUNT
        self._sites[site] += _TURNS_PER_COUNT
        self._heartbeat()
        if self.turns - self._run_began > MAX_TURNS_PER_RUN:
            self._stop("too-slow", _stack(frame))
        limit = MAX_TURNS_PER_CALL + _TURNS_PER_CELL_VISIT * self.cell_visits
        if self.turns - self._round_began > limit:
            self._round_began, self._watched = self.turns, set()
            self._count_every_turn()

    def _watch(
        self, site: turns.Site, frame: FrameType, watched: set[tuple[FrameType, turns.Site]]
    ) -> None:
        """Past the limit, find the loop that goes round. One over a range will end by itself."""
        self.turns += 1
        if not self.turns % _TURNS_PER_COUNT:
            self._heartbeat()
        if site[0] != "call":
            watched.add((frame, site))
        if self.turns - self._round_began > _TURNS_TO_FIND_LOOP:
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
            raise SystemExit  # when this would interrupt the search is a matter of timing
        self._stopped = self._stopped or Stopped(code, stack)
        self._count_every_turn()
        raise self._stopped


def _outermost_loop(
    stack: Stack, watched: set[tuple[FrameType, turns.Site]]
) -> tuple[turns.Kind, Stack]:
    """The kind of the outermost loop that still makes turns, and the calls that lead to it."""
    for depth, (frame, _) in enumerate(stack):
        if loops := [(line, kind) for each, (kind, _, line) in watched if each is frame]:
            line, kind = min(loops)
            return kind, [*stack[:depth], (frame, line)]
    return "call", stack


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
