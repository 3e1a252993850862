"""A tab of knights_tour.py: the thread in which the search takes its turns.

Python runs one thread at a time, so a search that never rested would slow every drawing call.
The window therefore hands out turns between its frames.
"""

from queue import SimpleQueue
from threading import Thread

from Search import Search
from Turns import Turns


class SearchThread(Turns):
    """It starts at once, and ends with the search."""

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self.turns: SimpleQueue[tuple[float, float]] = SimpleQueue()
        self.thread = Thread(target=self.run, name="knight's tour", daemon=True)
        self.thread.start()

    def run(self) -> None:
        """This and play() are all that runs in the thread."""
        while not self.is_over:
            self.play(*self.turns.get())

    def allow(self, moves: float, seconds: float) -> None:
        self.turns.put((moves, seconds))

    def keep_pace(self, moves: float, seconds: float) -> None:
        if self.turns.empty():  # else the search is a turn behind
            super().keep_pace(moves, seconds)

    def cancel(self) -> None:
        """Stop the search, and wait until its thread is gone."""
        super().cancel()
        self.thread.join()
