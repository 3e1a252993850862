"""The off-screen canvas on which the sketch's picture and the panel are drawn together."""

from functools import cache
from typing import Any

import jpype

from maze_generator.processing.api import drawing
from maze_generator.processing.api.command_buffer import FORMS, SIGNATURES, CommandBuffer
from maze_generator.processing.hosts.py5.objects import after
from maze_generator.processing.inspector.layout import Size
from maze_generator.processing.inspector.recording.pictures import Picture
from maze_generator.processing.inspector.views.widgets import Box

_MOST_COMMANDS = 1 << 20  # more than a panel has, so that it is all played in one call


class PanelCanvas:
    """Has the drawing functions of Processing that the panel uses."""

    def __init__(self) -> None:
        self._java = java = jpype.JClass("mazegenerator.Sheet")()
        player = jpype.JClass("mazegenerator.Player")(java.pen, SIGNATURES)
        self._buffer = CommandBuffer(player, lambda: None)
        self._buffer.limit = _MOST_COMMANDS
        direct = {name: after(self._buffer.flush, getattr(java.pen, name)) for name in FORMS}
        self._functions = drawing.buffered(self._buffer, direct)
        self._bytes, self._shared = bytearray(), None
        self._text_size = 0.0
        self._width_of = cache(lambda letter: float(java.widthOf(letter)))

    def __getattr__(self, name: str) -> Any:
        return vars(self).setdefault(name, self._functions[name])

    def textSize(self, size: float) -> None:
        if size != self._text_size:
            self._functions["textSize"](size)
            if not self._text_size:
                self._buffer.flush()  # so that Java has a font to measure
            self._text_size = size

    def textWidth(self, text: str) -> float:
        return self._text_size * sum(map(self._width_of, text))

    def begin(self, size: Size) -> None:
        self._java.begin(*size)

    def draw_picture(self, picture: Picture, box: Box) -> None:
        """`box` is in the window's pixels, whatever the pen's scale."""
        width, height, data = picture
        if len(data) != len(self._bytes):
            self._bytes = bytearray(len(data))
            self._shared = jpype.nio.convertToDirectBuffer(self._bytes)
        self._bytes[:] = data
        self._functions["resetMatrix"]()
        self._buffer.flush()
        self._java.drawPicture(self._shared, width, height, *map(round, box))

    def end(self) -> Any:
        """Returns Java's image, which the next `begin` draws over."""
        self._buffer.flush()
        return self._java.end()
