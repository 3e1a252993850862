"""A tab of knights_tour.py: the thread that runs the search.

Python runs one thread at a time, so a search that never rested would slow every drawing call. The
window therefore gives it a turn, a short time to work, between two frames.
"""

from queue import SimpleQueue
from threading import Thread

from Search import Search
from Turns import Turns


class SearchThread(Turns):
    """Plays the search's turns in a thread, which starts at once and ends with the search."""

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self.turns: SimpleQueue[tuple[float, float]] = SimpleQueue()
        self.thread = Thread(target=self.run, name="knight's tour", daemon=True)
        self.thread.start()

    def run(self) -> None:
        """The thread's loop: wait for a turn, then play it."""
        while not self.is_over:
            self.play(*self.turns.get())

    def allow(self, moves: float, seconds: float) -> None:
        self.turns.put((moves, seconds))

    def keep_pace(self, moves: float, seconds: float) -> None:
        if self.turns.empty():  # otherwise the last turn is still waiting to be played
            super().keep_pace(moves, seconds)

    def cancel(self) -> None:
        """Stop the search, and wait until its thread is gone."""
        super().cancel()
        self.thread.join()
