"""Tell the teacher which lines of a hand-in were refused something."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from maze_generator.processing.diagnostics.explain import at_line

_MAX_REMARKS = 10


class Remarks:
    """One remark for each line, however often it runs."""

    def __init__(self, copy: Path, on_change: Callable[[list[str]], None]) -> None:
        self._copy, self._on_change = copy, on_change
        self._by_line: dict[tuple[str, int] | None, str] = {}

    def add(self, text: str) -> None:
        """Note `text` against the student's line that is running."""
        place = None
        for frame, line in traceback.walk_stack(sys._getframe()):
            if Path(frame.f_code.co_filename).is_relative_to(self._copy):
                place = frame.f_code.co_filename, line
                break
            if frame.f_code.co_name == "_call_with_frames_removed":
                return  # a library, as it is imported, looks for its cache or its settings
        if place not in self._by_line and len(self._by_line) < _MAX_REMARKS:
            self._by_line[place] = at_line(*place, text) if place else text
            self._on_change(list(self._by_line.values()))
