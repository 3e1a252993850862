"""A tab of knights_tour.py: the search takes turns with the frames, a few moves at a time."""

from math import inf
from threading import Lock
from time import perf_counter

from Search import Search


class Turns:
    """Runs the search a few moves at a time, with no thread. It signals the end exactly once."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.to_come = search.explore()
        self.lock = Lock()  # the search holds it during a turn, and the window while it draws
        self.owed = 0.0  # moves that are due and not yet made
        self.cancelled = self.is_over = False
        self.play(0, 0)  # up to its first move, if it has one to make

    def allow(self, moves: float, seconds: float) -> None:
        """Let the search work: one move at least, and at most `moves` moves and `seconds`."""
        if not self.is_over:
            self.play(moves, seconds)

    def keep_pace(self, moves: float, seconds: float) -> None:
        """Allow one frame's moves. Fractions add up from frame to frame; 0 means no limit."""
        self.owed += moves
        if self.owed >= 1 or moves == 0:
            self.allow(int(self.owed) or inf, seconds)
            self.owed %= 1

    def cancel(self) -> None:
        self.cancelled = True
        self.allow(1, 0)

    def play(self, moves: float, seconds: float) -> None:
        deadline = perf_counter() + seconds
        if self.cancelled:
            self.end("cancelled", tr("Search cancelled.", "Recherche annulée."))
            return
        with self.lock:
            for _ in self.to_come:
                moves -= 1
                if moves < 1 or perf_counter() >= deadline or self.cancelled:
                    return
        self.end(*self.search.ending())

    def end(self, ending: str, verdict: str) -> None:
        self.is_over = True
        self.search.trail[0].SignalEnd(ending, verdict)
