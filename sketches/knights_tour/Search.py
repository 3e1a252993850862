"""A tab of knights_tour.py: the search, in a thread of its own.

Python runs one thread at a time, so a search that never rested would slow every drawing call.
The window therefore hands out turns between its frames. After each turn the search leaves a
snapshot, which never changes: the window cannot see half a move.
"""

import time
from collections import deque
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from CaseNB import NOWHERE, Board, CaseNB

from maze_generator.knight import why_no_tour

FOUND, NONE, CANCELLED, FAILED = "found", "none exists", "cancelled", "failed"


class Snapshot(NamedTuple):
    """The search at one moment. Squares are given by their `current`."""

    numbers: tuple[int, ...]  # what is written on each square
    trail: tuple[int, ...]  # from the start to the knight
    undone: tuple[tuple[int, int], ...]  # the jumps taken back lately
    steps: int
    retreats: int
    tours: int


class Search:
    """One search from one square. It ends with exactly one message in `endings`."""

    def __init__(
        self, cols: int, rows: int, start: tuple[int, int], warnsdorff: bool, count_all: bool
    ) -> None:
        self.obstacle = why_no_tour(cols, rows, start)  # also refuses a start off the board
        self.count_all = count_all
        self.board = Board(cols, rows, warnsdorff)
        self.endings = self.board.endings
        self.first = self.board.cases[start[1] * cols + start[0]]
        self.first.Step(NOWHERE)
        self.steps = self.retreats = self.tours = 0
        self.undone: deque[tuple[int, int, int]] = deque(maxlen=12)  # from, to, and when
        self.snapshot = self.take_snapshot()
        self.turns: SimpleQueue[tuple[float, float]] = SimpleQueue()
        self.cancelled = Event()
        self.thread = Thread(target=self.run, name="knight's tour", daemon=True)
        self.thread.start()

    # The window calls these two.

    def allow(self, moves: float, seconds: float) -> None:
        """Give the search a turn: one move at least, and at most so many moves and seconds."""
        self.turns.put((moves, seconds))

    def cancel(self) -> None:
        """Stop the search, and wait until its thread is gone."""
        self.cancelled.set()
        self.allow(1, 0)  # wakes it, if it is waiting for a turn
        self.thread.join()

    # The rest runs in the thread.

    def run(self) -> None:
        detail: str | Exception
        try:
            ending, detail = (NONE, self.obstacle) if self.obstacle else self.take_turns()
            self.snapshot = self.take_snapshot()
        except Exception as error:  # left alone, it would end this thread and tell nobody
            ending, detail = FAILED, error
        self.first.SignalEnd(ending, detail)

    def take_turns(self) -> tuple[str, str]:
        """Search when allowed to, and say how it ended."""
        moves, deadline = 0.0, 0.0
        for _ in self.explore():
            if moves < 1 or time.perf_counter() >= deadline:
                self.snapshot = self.take_snapshot()
                moves, seconds = self.turns.get()
                deadline = time.perf_counter() + seconds
            if self.cancelled.is_set():
                return CANCELLED, "Search cancelled."
            moves -= 1
        self.undone.clear()
        if self.tours == 0:
            return NONE, "Every path gets stuck."
        if self.count_all:
            return FOUND, f"Tours from this square: {self.tours:,}."
        return FOUND, "Tour found."

    def explore(self) -> Iterator[None]:
        """The backtracking itself. It stops at `yield` before each move."""
        here = self.first
        while True:
            if here.Index == len(self.board.cases):
                self.tours += 1
                if not self.count_all:
                    return
            tent = None if here.Impasse() else self.next_try(here)
            if tent is None and here is self.first:
                return
            yield
            here = self.retreat(here) if tent is None else self.advance(here, tent)

    def next_try(self, here: CaseNB) -> int | None:
        """The first free destination that this visit has not tried yet."""
        for tent in range(here.contrainte + 1, len(here.possibilites)):
            if here.CanIStep(tent):
                return tent
        return None

    def advance(self, here: CaseNB, tent: int) -> CaseNB:
        here.contrainte = tent
        there = self.board.cases[here.order[tent]]
        there.Step(here.current)
        self.steps += 1
        return there

    def retreat(self, here: CaseNB) -> CaseNB:
        before = self.board.cases[here.origine]
        here.StepBack()
        self.retreats += 1
        self.undone.append((before.current, here.current, self.steps))
        return before

    def take_snapshot(self) -> Snapshot:
        trail = [self.first.current]
        while self.board.cases[trail[-1]].destination != NOWHERE:
            trail.append(self.board.cases[trail[-1]].destination)
        undone = [(a, b) for a, b, when in self.undone if self.steps - when < 6]
        numbers = tuple(self.board.numbers)
        return Snapshot(numbers, tuple(trail), tuple(undone), self.steps, self.retreats, self.tours)
