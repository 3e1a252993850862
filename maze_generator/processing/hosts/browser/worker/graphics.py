"""`PGraphics`: a canvas, and Processing's functions that draw on it."""

import struct
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.api import drawing, table
from maze_generator.processing.api.blocks import Block
from maze_generator.processing.api.command_buffer import (
    COMMANDS,
    FORMS,
    SIGNATURES,
    CommandBuffer,
)
from maze_generator.processing.api.constants import NAMES as CONSTANTS
from maze_generator.processing.api.curves import Curves
from maze_generator.processing.api.palette import Palette
from maze_generator.processing.api.pixels import Loans, Pixels
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.browser import unsupported
from maze_generator.processing.hosts.browser.worker.calls import Function, checked, in_painter
from maze_generator.processing.hosts.browser.worker.images import PImage, Store

_BATCH = 4096  # commands sent at a time: a call of JavaScript costs as much as a few hundred
# How many arguments the forms for three dimensions have. The default renderer ignores them.
_COUNTS_IN_3D = {
    "bezier": [12],
    "bezierVertex": [9],
    "curve": [12],
    "curveVertex": [3],
    "line": [6],
    "point": [3],
    "quadraticVertex": [6],
    "rotate": [4],
    "scale": [3],
    "translate": [3],
    "vertex": [3, 4, 5],
}
_FORMS_IN_2D = {
    name: tuple(form for form in forms if len(form) not in _COUNTS_IN_3D.get(name, ()))
    * (name not in unsupported.names())
    for name, forms in FORMS.items()
}
_NEVER_BUFFERED = {
    **dict.fromkeys("clear noClip textAscent textDescent".split(), ("",)),
    **dict.fromkeys("blendMode hint imageMode".split(), ("i",)),
    **dict.fromkeys("screenX screenY".split(), ("ff",)),
    "applyMatrix": ("f" * 6,),
    "clip": ("ffff",),
    "curveTightness": ("f",),
    "image": ("mff", "mffff", "mffffiiii"),
    "text": ("sff", "sfff", "sffff", "fff", "ffff"),
    "textFont": ("t", "tf"),
    "textWidth": ("s",),
}
# Java2D draws its curves and its text exactly, whatever these ask for.
_NO_EFFECT = "bezierDetail", "curveDetail", "textMode"
_BLOCKS = "beginContour beginShape push pushMatrix pushStyle".split()


class _Player:
    def __init__(self, play: Callable[[bytes], None]) -> None:
        self.is_open = False
        self._play = play

    def play(self, commands: bytes, /) -> None:
        if commands and not self.is_open:
            raise SketchError("too-early", name=COMMANDS[struct.unpack_from("i", commands)[0]][0])
        self._play(commands)

    start = play


class PGraphics(PImage):
    """A canvas. Its drawing functions are both in `functions` and among its attributes."""

    def __init__(self, format: int, palette: Palette | None = None) -> None:
        painter = self.browser.newPainter(format)
        self._palette, self._curves = palette or Palette(), Curves()
        self._loans, self._warned = Loans(), set[str]()
        self._player = _Player(self.browser.playerFor(painter, SIGNATURES))
        self._buffer = CommandBuffer(self._player, self._loans.give_back)
        self._adopt(painter, self._loans, self._buffer.commands)
        self.functions = self._functions()
        vars(self).update(self.functions)

    def set_size(
        self, width: int, height: int, density: int = 1, *, keeps_drawing: bool = False
    ) -> None:
        in_painter("size", self._picture().setSize, width, height, density, keeps_drawing)
        self._measure()

    def open(self) -> None:
        """Allow drawing, which is refused before this call."""
        self._player.is_open, self._buffer.limit = True, _BATCH

    def flush(self) -> None:
        self._loans.give_back()
        self._buffer.flush()

    def beginDraw(self) -> Block:
        self._picture().resetMatrix()
        return Block(self.endDraw)

    endDraw = flush

    def loadPixels(self) -> None:
        super().loadPixels()
        if len(self.pixels) != self.pixelWidth * self.pixelHeight:
            self._measure()

    def _picture(self) -> Any:
        self.flush()
        return super()._picture()

    def _current_pixels(self) -> Pixels:
        self._current = self._js.read()
        return Pixels(Store(self._current, lambda: None), self._loans)

    def _keep_pixels(self) -> None:
        self._js.write(self._current)

    def _functions(self) -> dict[str, Function]:
        direct = {
            name: self._direct(name, forms)
            for name, forms in (_FORMS_IN_2D | _NEVER_BUFFERED).items()
        }
        direct |= {
            name: partial(self._paint, name) for name in ("background", "fill", "stroke", "tint")
        }
        direct["text"] = partial(_any_text, direct["text"])
        found = direct | drawing.buffered(self._buffer, direct, _FORMS_IN_2D)
        found |= self._palette.listening_to(found) | self._palette.functions
        found |= self._curves.functions()
        found |= {name: checked(name, ["i"], lambda number: None) for name in _NO_EFFECT}
        found["curveTightness"] = partial(self._set_tightness, direct["curveTightness"])
        found["beginClosedShape"] = _block(
            found["beginShape"], found["endShape"], CONSTANTS["CLOSE"]
        )
        found |= {name: _block(found[name], found[table.BLOCKS[name]]) for name in _BLOCKS}
        return found

    def _direct(self, name: str, forms: tuple[str, ...]) -> Function:
        def after_flush(*values: Any) -> Any:
            self.flush()
            return getattr(self._js, name)(*values)

        flat = checked(name, forms, after_flush)

        def call(*arguments: Any) -> Any:
            if not forms:
                raise SketchError("page-lacks-renderer", name=name)
            if len(arguments) not in _COUNTS_IN_3D.get(name, ()):
                return flat(*arguments)
            if name not in self._warned:
                self._warned.add(name)
                print(say("page-flat", name=name, count=len(arguments)), file=sys.stderr)
            return None

        return call

    def _paint(self, name: str, *color: Any) -> None:
        """fill() and the like, when the buffer refused the arguments: an error, or an image."""

        def paint(*values: Any) -> None:
            is_picture = isinstance(color[0], PImage)
            getattr(self._picture(), name)(values[0] if is_picture else int(self.color(*color)))

        forms = "c", "cf", "fff", "ffff", *["m"] * (name == "background")
        checked(name, forms, paint)(*color)

    def _set_tightness(self, in_painter: Function, *tightness: float) -> None:
        in_painter(*tightness)
        (self._curves.tightness,) = tightness


def _any_text(text: Function, *arguments: Any) -> None:
    """text() shows any value but a float as `str()` does, as in the window."""
    shown = [each if isinstance(each, float) else str(each) for each in arguments[:1]]
    text(*shown, *arguments[1:])


def _block(begin: Function, end: Function, *how: int) -> Function:
    ready = Block(lambda: end(*how))

    def call(*arguments: Any) -> Block:
        begin(*arguments)
        return ready

    return call
