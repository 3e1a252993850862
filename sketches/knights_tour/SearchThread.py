"""A tab of knights_tour.py: the thread in which the search runs.

Python runs one thread at a time, so a search that never rested would slow every drawing call.
The window therefore hands out turns between its frames.
"""

from math import inf
from queue import SimpleQueue
from threading import Lock, Thread
from time import perf_counter

from Search import Search


class SearchThread:
    """It starts at once, and signals its end exactly once."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.lock = Lock()  # the thread holds it during a turn, and the window while it draws
        self.turns: SimpleQueue[tuple[float, float]] = SimpleQueue()
        self.owed = 0.0  # moves that the search has earned and not yet made
        self.cancelled = False
        self.thread = Thread(target=self.run, name="knight's tour", daemon=True)
        self.thread.start()

    def allow(self, moves: float, seconds: float) -> None:
        """Give the search a turn: one move at least, and at most so many moves and seconds."""
        self.turns.put((moves, seconds))

    def keep_pace(self, moves: float, seconds: float) -> None:
        """Give it a frame's share: that may be half a move, and 0 is no limit."""
        if self.turns.empty():
            self.owed += moves
            if self.owed >= 1 or moves == 0:
                self.allow(int(self.owed) or inf, seconds)
                self.owed %= 1

    def cancel(self) -> None:
        """Stop the search, and wait until its thread is gone."""
        self.cancelled = True
        self.allow(1, 0)  # wakes it, if it is waiting for a turn
        self.thread.join()

    def run(self) -> None:
        """This and take_turns() are all that runs in the thread."""
        self.search.trail[0].SignalEnd(*self.take_turns())

    def take_turns(self) -> tuple[str, str]:
        moves = deadline = 0.0
        to_come = self.search.explore()
        while True:
            with self.lock:
                for _ in to_come:
                    moves -= 1
                    if moves < 1 or perf_counter() >= deadline or self.cancelled:
                        break
                else:  # no break: the search is over
                    return self.search.ending()
            moves, seconds = self.turns.get()
            deadline = perf_counter() + seconds
            if self.cancelled:
                return "cancelled", tr("Search cancelled.", "Recherche annulée.")
