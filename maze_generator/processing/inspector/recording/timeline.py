"""A recording: its steps in order, and the ways to go from one to another.

A step is a statement that is about to run, a call that is returning, or the end of a hook.
A move is a step that a class should see: something has changed, or a recursion has gone on.
"""

import threading
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import Any

from maze_generator.processing.inspector.recording.heap import Heap
from maze_generator.processing.inspector.recording.nodes import NEVER, Ref

MODULE = "<module>"
_KEPT_OUTPUT = 5000  # pieces of printed text, of the hooks that are over


@dataclass(slots=True, eq=False)
class Call:
    name: str
    file: str
    scope: Ref  # its variables
    arguments: tuple[Any, ...]
    start: int  # its first step
    depth: int  # 1 for a hook, or for the top level
    caller: Ref | None  # the key of the caller in `Timeline.calls`
    key: Ref
    line_in_caller: int
    is_recursive: bool
    end: int = NEVER  # the step at which it returns
    result: Any = None

    @property
    def makes_moves(self) -> bool:
        """Whether entering it and leaving it are moves. A class need not see each small helper."""
        return self.is_recursive or (self.depth == 2 and self.name[0] not in "<_")


@dataclass(slots=True)
class Run:
    """One run of a hook, or of the top level."""

    hook: str
    frame: int
    start: int
    has_lines: bool
    end: int = NEVER  # its last step
    cut_at: int | None = None  # the last step that was noted, if it went past the limit
    main_calls: tuple[Call, ...] = ()  # the hook, and the longest call that it made


class Timeline:
    """One thread may add steps while another reads. Hold `lock` to keep old steps from going."""

    def __init__(self, heap: Heap, texts: Mapping[str, str]) -> None:
        self.heap, self.texts = heap, texts
        self.lock = threading.RLock()
        self.first, self.last = 0, -1  # the numbers of the steps that it holds
        self.modules: dict[str, Ref] = {}  # the global variables, by file
        self.calls: dict[Ref, Call] = {}
        self.runs: list[Run] = []
        self.moves: list[tuple[int, Ref | None]] = []  # each with what has changed
        self.output: list[tuple[int, str]] = []
        self.is_move = False  # the next step is one, even if nothing changes
        self._calls: list[Call | None] = []
        self._lines = array("i")

    def add(self, call: Call | None, line: int) -> None:
        """Add a step. It shows all the changes that the heap has noted since the last one."""
        heap = self.heap
        self._calls.append(call)
        self._lines.append(line)
        if self.is_move or heap.moved:
            self.moves.append((heap.step, heap.moved))
            heap.moved, self.is_move = None, False
        self.last = heap.step
        heap.step += 1

    def forget_before(self, step: int) -> None:
        """Drop the runs that end before this step."""
        with self.lock:
            del self.runs[: self._run_index(step)]
            step = self.runs[0].start
            del self._calls[: step - self.first], self._lines[: step - self.first]
            del self.moves[: bisect_left(self.moves, step, key=itemgetter(0))]
            del self.output[:-_KEPT_OUTPUT]
            self.calls = {key: call for key, call in self.calls.items() if call.start >= step}
            self.heap.forget_before(step)
            self.first = step

    # One step.

    def call_at(self, step: int) -> Call | None:
        return self._calls[step - self.first]

    def line_at(self, step: int) -> int:
        return self._lines[step - self.first]

    def run_at(self, step: int) -> Run:
        return self.runs[self._run_index(step)]

    def calls_at(self, step: int) -> Iterator[tuple[Call, int]]:
        """The calls in progress, innermost first, each with the line that it is at."""
        call, line = self.call_at(step), self.line_at(step)
        while call:
            yield call, line
            line = call.line_in_caller
            call = self.calls[call.caller] if call.caller else None

    def printed(self, step: int, lines: int) -> list[str]:
        """The last lines that were printed before this step."""
        text, index = "", bisect_right(self.output, step, key=itemgetter(0))
        while index and text.count("\n") <= lines and len(text) < 5000:
            index -= 1
            text = self.output[index][1] + text
        return text.splitlines()[-lines:]

    # From one step to another. `way` is 1 or -1, and None means that there is no such step.

    def line_step(self, step: int, way: int, how: str) -> int | None:
        """The next step: "into" any call, "over" the calls, or "out" of the present one."""
        here = call.depth if (call := self.call_at(step)) else 1
        deepest = {"into": NEVER, "over": here, "out": here - 1}[how]
        for other in self._steps_from(step, way):
            if not (call := self.call_at(other)) or call.depth <= deepest:
                return other
        return self.last if way > 0 and step < self.last else None  # the call never ends

    def run_of_line(self, step: int, file: str, line: int) -> int | None:
        """The next step at which this line is about to run."""
        index = step - self.first
        try:
            while True:
                index = self._lines.index(line, index + 1, self.last + 1 - self.first)
                call = self._calls[index]
                if call and call.file == file and call.end != self.first + index:
                    return self.first + index
        except ValueError:
            return None

    def moves_from(self, step: int, way: int) -> Iterator[tuple[int, Ref | None]]:
        moves, by_step = self.moves, itemgetter(0)
        if way > 0:
            indices = range(bisect_right(moves, step, key=by_step), len(moves))
        else:
            indices = range(bisect_left(moves, step, key=by_step) - 1, -1, -1)
        return (moves[index] for index in indices if moves[index][0] <= self.last)

    def end_of_frame(self, frame: int) -> int | None:
        """The last step of a frame, and of the handlers that followed it."""
        index = bisect_right(self.runs, frame, key=attrgetter("frame")) - 1
        return min(self.runs[index].end, self.last) if index >= 0 else None

    def _steps_from(self, step: int, way: int) -> range:
        return range(step + way, self.last + 1 if way > 0 else self.first - 1, way)

    def _run_index(self, step: int) -> int:
        return max(0, bisect_right(self.runs, step, key=attrgetter("start")) - 1)
