"""A sketch's own time, which the user can stop, slow down or speed up."""

import threading
from collections.abc import Callable


class Clock:
    """Seconds since its creation. `source` gives the host's time, and `pace` the speed factor."""

    def __init__(self, source: Callable[[], float], pace: Callable[[], float]) -> None:
        self._source, self._pace = source, pace
        # The last adjustment: our time then, the host's time then, and the speed since.
        self._origin = 0.0, source(), pace()
        self._lock = threading.Lock()

    def seconds(self) -> float:
        reading, since, pace = self._origin
        return reading + (self._source() - since) * pace

    def adjust(self, leap: float = 0.0) -> None:
        """Read the speed again, and move the time forward by `leap` seconds."""
        with self._lock:
            self._origin = self.seconds() + leap, self._source(), self._pace()
