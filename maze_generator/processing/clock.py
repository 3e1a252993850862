"""A sketch's own time, which the user can stop, slow down or speed up."""

from collections.abc import Callable


class Clock:
    """Counts seconds from its making. `source` is the host's time."""

    def __init__(self, source: Callable[[], float]) -> None:
        self._source = source
        self._line = 0.0, source(), 1.0  # a reading, the host's time then, and the pace since

    def seconds(self) -> float:
        reading, since, pace = self._line
        return reading + (self._source() - since) * pace

    def set_pace(self, pace: float) -> None:
        """At 0 it stands still, and at 2 it runs twice as fast as the host's."""
        self._line = self.seconds(), self._source(), pace

    def advance(self, seconds: float) -> None:
        reading, since, pace = self._line
        self._line = reading + seconds, since, pace
