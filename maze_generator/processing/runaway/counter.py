"""Count a program's iterations and, past a limit, find the loop that does not end."""

import ast
import collections
import sys
import traceback
from collections.abc import Callable, Mapping
from itertools import cycle
from threading import get_ident
from types import FrameType
from typing import Any, NoReturn

from maze_generator.processing.runaway import iterations
from maze_generator.processing.runaway.iterations import Site

Stack = list[tuple[FrameType, int]]  # calls and their lines, outermost first

MOST_IN_A_CALL = 2_000_000  # a frame of the course's own draw() makes about 300
MOST_IN_A_RUN = 60_000_000
_TO_FIND_THE_LOOP = 300_000  # counted one by one; more than the window's pixels
_PER_COUNT = 997  # a prime, so that loops within loops are all sampled


class Stopped(BaseException):
    """The program exceeded a limit. If it catches this, its next iteration raises it again."""

    def __init__(self, code: str, stack: Stack) -> None:
        self.code, self.stack = code, stack


class Counter:
    """`on_progress` is called about every thousand iterations."""

    def __init__(self, on_progress: Callable[[], None] = lambda: None) -> None:
        self.iterations = 0  # in all its runs
        self.most_in_a_call = MOST_IN_A_CALL
        self.spares_ranges = True  # a loop over a range may go past that limit, as it will end
        self.last_call: collections.Counter[Site] = collections.Counter()  # its estimated counts
        self._on_progress = on_progress
        self._thread = get_ident()
        self._next_iteration = cycle([True] * (_PER_COUNT - 1) + [False]).__next__
        self._names: dict[str, Any] = {}
        self._run_began = 0
        self.begin_call()

    def begin_run(self, names: dict[str, Any]) -> None:
        """Add the counting to the built-in `names` of a program that is about to load."""
        self._names, self._run_began = names, self.iterations
        names[iterations.COUNT] = self._count
        self.begin_call()

    def begin_call(self) -> None:
        """Count from zero. A call that has exceeded a limit may then continue."""
        self._stopped: Stopped | None = None
        self._sites: collections.Counter[Site] = collections.Counter()
        self._begin_round()

    def call(self, function: Callable[..., Any], /, *arguments: object) -> Any:
        """Call a function of the program's, with the limits of one call."""
        self.begin_call()
        self._on_progress()
        try:
            return function(*arguments)
        finally:
            stopped, self.last_call = self._stopped, self._sites
            self.begin_call()
            if stopped:
                raise stopped

    def tracer(self, trees: Mapping[str, ast.Module]) -> Callable[..., Any]:
        """For `sys.settrace`, in files that were not rewritten. Each line is an iteration."""
        loops = {
            (file, node.lineno): iterations.site_of(node, file)
            for file, tree in trees.items()
            for node in ast.walk(tree)
            if isinstance(node, ast.For | ast.While)
        }

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            if (file := frame.f_code.co_filename) not in trees:
                return None
            if not self._names[iterations.ITERATION]():
                self._count_at(loops.get((file, frame.f_lineno), ("call", file, 0)), frame)
            return trace

        return trace

    @property
    def is_own_thread(self) -> bool:
        return get_ident() == self._thread

    def stop(self, code: str, stack: Stack) -> NoReturn:
        if not self.is_own_thread:
            raise SystemExit  # end only that thread: a verdict must not depend on timing
        self._stopped = self._stopped or Stopped(code, stack)
        self._count_every_iteration()
        raise self._stopped

    def _begin_round(self) -> None:
        self._round_began = self.iterations
        self._watched: set[tuple[FrameType, Site]] | None = None
        self._names[iterations.ITERATION] = self._next_iteration

    def _count_every_iteration(self) -> None:
        self._names[iterations.ITERATION] = bool  # always False, so `_count` is always called

    def _count(self, site: Site) -> bool:
        self._count_at(site, sys._getframe(1))
        return True

    def _count_at(self, site: Site, frame: FrameType) -> None:
        if not self.is_own_thread:
            if frame.f_builtins is not self._names:
                raise SystemExit  # a thread that an earlier run has left behind
        elif self._stopped:
            raise self._stopped.with_traceback(None)
        elif self._watched is None:
            self._count_many(site, frame)
        else:
            self._watch(site, frame, self._watched)

    def _count_many(self, site: Site, frame: FrameType) -> None:
        self.iterations += _PER_COUNT
        self._sites[site] += _PER_COUNT
        self._on_progress()
        if self.iterations - self._run_began > MOST_IN_A_RUN:
            self.stop("too-slow", stack_of(frame))
        if self.iterations - self._round_began > self.most_in_a_call:
            self._round_began, self._watched = self.iterations, set()
            self._count_every_iteration()

    def _watch(self, site: Site, frame: FrameType, watched: set[tuple[FrameType, Site]]) -> None:
        """Once the limit is exceeded, see which loops are still going round."""
        self.iterations += 1
        if not self.iterations % _PER_COUNT:
            self._on_progress()
        if site[0] != "call":
            watched.add((frame, site))
        if self.iterations - self._round_began > min(_TO_FIND_THE_LOOP, self.most_in_a_call // 4):
            kind, stack = _outermost_loop(stack_of(frame), watched)
            if kind in ("loop", "call") or not self.spares_ranges:
                self.stop("endless", stack)
            self._begin_round()


def stack_of(frame: FrameType) -> Stack:
    return list(traceback.walk_stack(frame))[::-1]


def _outermost_loop(
    stack: Stack, watched: set[tuple[FrameType, Site]]
) -> tuple[iterations.Kind, Stack]:
    """The kind of the outermost loop that is still iterating, and the calls that lead to it."""
    loops: dict[FrameType, list[tuple[int, iterations.Kind]]] = {}
    for frame, (kind, _, line) in watched:
        loops.setdefault(frame, []).append((line, kind))
    for depth, (frame, _) in enumerate(stack):
        if frame in loops:
            line, kind = min(loops[frame])
            return kind, [*stack[:depth], (frame, line)]
    return "call", stack
