"""`get(x, y)` and `set(x, y, color)`, on the canvas or on an image, by way of its `Pixels`."""

from collections.abc import Sized
from typing import Any, NamedTuple, Protocol

from maze_generator.processing.api.arguments import MISSING, given
from maze_generator.processing.api.colors import Color, signed
from maze_generator.processing.api.pixels import Loans, Pixels

_DIRECT_CALLS = 16  # between two requests for the layout, which takes several calls itself
_NUMBERS = int, float, Color  # Python 3's `/` often gives a float where Java wants a whole number


class Layout(NamedTuple):
    pixels: Pixels
    width: int
    height: int
    forced_bits: int  # the alpha of a picture that has none


class Picture(Protocol):
    """The renderer's side."""

    def get(self, *arguments: Any) -> Any: ...
    def set(self, *arguments: Any) -> Any: ...
    def mark_as_changed(self) -> None: ...
    def layout(self) -> Layout | None:
        """None where the renderer must answer every call itself."""


class PixelAccess:
    """The pixels are out of date while `pending` holds commands."""

    def __init__(self, picture: Picture, loans: Loans, pending: Sized = ()) -> None:
        self._picture, self._loans, self._pending = picture, loans, pending
        self._layout: Any = None  # a plain tuple, which unpacks faster
        self._direct_calls = 0
        self._has_changed = False

    def get(self, x: Any = MISSING, y: Any = MISSING, /, *more: Any) -> Any:
        if more or self._pending or not (layout := self._layout or self._open_loan()):
            return self._picture.get(*given(x, y), *more)
        if type(x) is not int or type(y) is not int:
            if type(x) not in _NUMBERS or type(y) not in _NUMBERS:
                return self._picture.get(*given(x, y))
            x, y = int(x), int(y)
        pixels, width, height, forced_bits = layout
        if 0 <= x < width and 0 <= y < height:
            return Color(pixels.items[y * width + x] | forced_bits)
        return Color(0)

    def set(self, x: Any = MISSING, y: Any = MISSING, color: Any = MISSING, /, *more: Any) -> Any:
        if more or self._pending or not (layout := self._layout or self._open_loan()):
            return self._picture.set(*given(x, y, color), *more)
        if type(x) is not int or type(y) is not int or type(color) is not Color:
            color = signed(color)
            if type(x) not in _NUMBERS or type(y) not in _NUMBERS or type(color) not in _NUMBERS:
                return self._picture.set(*given(x, y, color))
            x, y, color = int(x), int(y), int(color)
        pixels, width, height, forced_bits = layout
        if 0 <= x < width and 0 <= y < height:
            pixels.items[y * width + x] = color | forced_bits if forced_bits else color
            self._has_changed = True
        return None

    def _open_loan(self) -> Any:
        """A direct call would close the loans that are open, so it is made only with none."""
        self._direct_calls += 1
        if self._direct_calls > _DIRECT_CALLS or self._loans.open:
            self._direct_calls = 0
            with self._loans.lock:
                if layout := self._picture.layout():
                    self._layout = tuple(layout)
                    self._loans.open.append(self._close_loan)
        return self._layout

    def _close_loan(self) -> None:
        self._layout = None
        if self._has_changed:
            self._has_changed = False
            self._picture.mark_as_changed()
