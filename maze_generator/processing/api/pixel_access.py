"""`get(x, y)` and `set(x, y, color)`, on the canvas or on an image, by way of its `Pixels`."""

from collections.abc import Sized
from typing import Any, NamedTuple, Protocol

from maze_generator.processing.api.arguments import MISSING, given
from maze_generator.processing.api.colors import Color
from maze_generator.processing.api.pixels import Loans, Pixels

_DIRECT_CALLS = 16  # between two requests for the layout, which takes several calls itself
_WHOLE = int, Color


class Layout(NamedTuple):
    pixels: Pixels
    width: int
    height: int
    forced_bits: int  # the alpha of a picture that has none


class Picture(Protocol):
    """The renderer's side."""

    def get(self, *arguments: Any) -> Any: ...
    def set(self, *arguments: Any) -> None: ...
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
        if type(x) is float or type(y) is float:
            x, y = _truncated(x), _truncated(y)
        is_plain = type(x) is int and type(y) is int and not more and not self._pending
        if not (layout := is_plain and (self._layout or self._open_loan())):
            return self._picture.get(*given(x, y), *more)
        pixels, width, height, forced_bits = layout
        if 0 <= x < width and 0 <= y < height:
            return Color(pixels.items[y * width + x] | forced_bits)
        return Color(0)

    def set(self, x: Any = MISSING, y: Any = MISSING, color: Any = MISSING, /, *more: Any) -> None:
        if type(x) is float or type(y) is float:
            x, y = _truncated(x), _truncated(y)
        is_plain = type(x) is int and type(y) is int and not more and not self._pending
        if not (
            layout := is_plain and type(color) in _WHOLE and (self._layout or self._open_loan())
        ):
            self._picture.set(*given(x, y, color), *more)
            return
        pixels, width, height, forced_bits = layout
        if 0 <= x < width and 0 <= y < height:
            color = color - 0x100000000 if color > 0x7FFFFFFF else color
            pixels.items[y * width + x] = color | forced_bits
            self._has_changed = True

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


def _truncated(number: Any) -> Any:
    """Python 3's `/` often gives a float where Processing wants a whole number."""
    return int(number) if type(number) is float else number
