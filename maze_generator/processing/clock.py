"""A sketch's own time, which the user can stop, slow down or speed up."""

import threading
from collections.abc import Callable


class Clock:
    """Counts seconds from its making, by the host's time `source`, at the present `pace`."""

    def __init__(self, source: Callable[[], float], pace: Callable[[], float]) -> None:
        self._source, self._pace = source, pace
        self._line = 0.0, source(), pace()  # a reading, the host's time then, and the pace since
        self._lock = threading.Lock()

    def seconds(self) -> float:
        reading, since, pace = self._line
        return reading + (self._source() - since) * pace

    def adjust(self, leap: float = 0.0) -> None:
        """Call it when the pace may have changed. The time also leaps so many seconds ahead."""
        with self._lock:
            self._line = self.seconds() + leap, self._source(), self._pace()
