"""The code, with the running line marked. A click on a line goes to its next run."""

from pathlib import Path

from maze_generator.processing.inspector.playback import Playback
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.views.widgets import (
    BACKGROUND,
    BLUE,
    CENTER,
    DIM,
    FADED,
    INK,
    RAISED,
    RED,
    RIGHT,
    WELL,
    YELLOW,
    Box,
    Desk,
    plate,
    write,
)

_ROW, _SIZE = 21, 17
_SPACE = 5.5  # the width of one space of indentation
_MOST_TABS = 4


class Code:
    def __init__(self) -> None:
        self._file = ""
        self._followed: tuple[str, int, int] | None = None  # a file, a line, and the rows in view

    def show(
        self, desk: Desk, box: Box, playback: Playback, moment: Moment, call: int, has_failed: bool
    ) -> None:
        """`call` counts the chosen call from the innermost."""
        texts = dict(moment.timeline.texts)
        if not texts:
            return
        file, line = _place(moment, call) or (next(iter(texts)), 0)
        tabs, body = box.split_rows(24, 0)
        count = int(body.height // _ROW)
        if (file, line, count) != self._followed or self._file not in texts:
            first = desk.scrolled.get("code", 0)
            if file != self._file or not first + 1 < line < first + count:
                desk.scrolled["code"] = line - 1 - count // 2
            self._followed, self._file = (file, line, count), file
        plate(desk.pen, body, WELL, 4)
        self._show_tabs(desk, tabs, list(texts))
        callers = {at for each, at in moment.calls[:50] if each.file == self._file}
        lines = list(enumerate(texts[self._file].rstrip("\n").split("\n"), start=1))
        for row, (number, text) in desk.rows("code", body, lines, _ROW):
            is_here = (self._file, number) == (file, line)
            is_running = is_here and bool(moment.calls)
            if is_running:
                plate(desk.pen, row, RED if has_failed else YELLOW, 3)
            elif is_here or number in callers:
                plate(desk.pen, row, RAISED, 3)
            is_awaited = playback.awaited == (self._file, number)
            margin = BACKGROUND if is_running else YELLOW if is_awaited else FADED
            write(desk.pen, str(number), row.column(0, 30), margin, RIGHT, 14)
            code = text.expandtabs(4).lstrip()
            indent = 38 + _SPACE * (len(text.expandtabs(4)) - len(code))
            color = BACKGROUND if is_running else DIM if code.startswith("#") else INK
            write(desk.pen, code[:200], row.column(indent, row.width - indent), color, size=_SIZE)
            if code and not code.startswith("#"):
                desk.on_click(f"line {number}", row, playback.go_to_line, self._file, number)

    def _show_tabs(self, desk: Desk, box: Box, files: list[str]) -> None:
        """If there are many, those round the open one, so that each can be reached."""
        first = max(0, min(files.index(self._file) - 1, len(files) - _MOST_TABS))
        shown = files[first : first + _MOST_TABS]
        for file, tab in zip(shown, box.columns(max(len(shown), 2), 2), strict=False):
            is_open, name = file == self._file, Path(file).name
            plate(desk.pen, tab.inset(0, -2)._replace(y=tab.y), WELL if is_open else BACKGROUND, 4)
            write(desk.pen, name, tab.inset(4), BLUE if is_open else DIM, CENTER, 15)
            desk.on_click(f"tab {name}", tab, self._open, desk, file)

    def _open(self, desk: Desk, file: str) -> None:
        self._file, desk.scrolled["code"] = file, 0


def _place(moment: Moment, call: int) -> tuple[str, int] | None:
    """The line of the chosen call or, between two hooks, the last line that ran."""
    if moment.calls:
        return moment.calls[call][0].file, moment.calls[call][1]
    timeline = moment.timeline
    for step in range(moment.step, max(timeline.first, moment.step - 5) - 1, -1):
        if last := timeline.call_at(step):
            return last.file, timeline.line_at(step)
    return None
