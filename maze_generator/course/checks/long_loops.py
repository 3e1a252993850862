"""Cut short the long loops, such as one that paints a gradient pixel by pixel at every frame.

The checker does not look at the picture, and such a loop would leave it no time for the mazes. A
cut may change what the sketch does, so no failure is believed until it has happened with no cut.
"""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from maze_generator.course.checks.turns import Site

_LONG_TURNS = 2_500  # of one loop in one call, beyond what the grid's size explains
_Result = TypeVar("_Result")


class LongLoops:
    def __init__(self) -> None:
        self.found: dict[Site, int] = {}  # each long loop, with about how many turns it made
        self.cut: set[Site] = set()  # the sketch reads this very set
        self._is_cutting = self._is_harmless = True

    def note_call(self, turns: Counter[Site], cell_visits: int) -> None:
        """Only a loop that has been seen to end is cut, so an endless one is still found."""
        for site, count in turns.items():
            if site[0] in ("range", "loop") and count > _LONG_TURNS + cell_visits:
                self.found.setdefault(site, count)
                if self._is_cutting:
                    self.cut.add(site)

    def resume(self) -> None:
        """Cut them again, unless that has already done harm."""
        if self._is_harmless and not self._is_cutting:
            self._is_cutting = True
            self.cut.update(self.found)

    def confirm(self, attempt: Callable[[], _Result]) -> _Result:
        """Call `attempt`. If it fails with loops cut, it is a call with none cut that counts."""
        try:
            return attempt()
        except BaseException:
            if not self.cut:
                raise
        self._suspend()
        try:
            result = attempt()
            self._is_harmless = False
            self._suspend()
            return result
        finally:
            self.resume()

    def _suspend(self) -> None:
        self._is_cutting = False
        self.cut.clear()
