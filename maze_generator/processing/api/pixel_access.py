"""`get(x, y)` and `set(x, y, color)`, on the canvas or on an image, by way of its `Pixels`."""

from collections.abc import Sized
from typing import Any, NamedTuple, Protocol

from maze_generator.processing.api.arguments import MISSING, given
from maze_generator.processing.api.colors import COLORS, Color, signed
from maze_generator.processing.api.pixels import Loans, Pixels

_DIRECT_CALLS = 16  # calls sent to the renderer before asking for the layout, which is slow
_NUMBERS = int, float, Color  # Python 3's `/` often gives a float where Java wants a whole number


class Layout(NamedTuple):
    pixels: Pixels
    width: int
    height: int
    forced_bits: int  # set in every pixel: full alpha, for a picture with no transparency


class Picture(Protocol):
    """The renderer's own `get` and `set` for a canvas or an image."""

    def get(self, *arguments: Any) -> Any: ...
    def set(self, *arguments: Any) -> Any: ...
    def mark_as_changed(self) -> None: ...
    def layout(self) -> Layout | None:
        """The picture's pixels and size, or None if every call must go to the renderer."""


class PixelAccess:
    """Provides fast `get` and `set` functions, on a borrowed copy of the pixels.

    `pending` is the command buffer: while it is not empty, the copy is out of date.
    """

    def __init__(self, picture: Picture, loans: Loans, pending: Sized = ()) -> None:
        self._picture, self._loans, self._pending = picture, loans, pending
        self._layout: Layout | None = None
        self._direct_calls = 0
        self._has_changed = False
        # The rows of the borrowed copy: the fast path, for integer coordinates.
        readable: list[memoryview] = []
        writable: list[memoryview] = []
        forced_bits = 0

        def get(x: Any = MISSING, y: Any = MISSING, /, *more: Any) -> Any:
            nonlocal forced_bits
            if readable and not pending and not more and type(x) is int is type(y) and x >= 0 <= y:
                try:
                    color = readable[y][x] | forced_bits if forced_bits else readable[y][x]
                except IndexError:
                    color = 0
                return color if COLORS.are_plain else Color(color)
            if more or not (layout := self._layout_for(x, y)):
                return picture.get(*given(x, y), *more)
            forced_bits = layout.forced_bits
            index = self._index(layout, int(x), int(y), readable)
            return Color(0 if index is None else layout.pixels.items[index] | forced_bits)

        def set(x: Any = MISSING, y: Any = MISSING, color: Any = MISSING, /, *more: Any) -> Any:
            nonlocal forced_bits
            if writable and not pending and not more and type(x) is int is type(y) and x >= 0 <= y:
                try:
                    writable[y][x] = color | forced_bits if forced_bits else color
                    return None
                except IndexError:
                    return None
                except (TypeError, ValueError):
                    pass
            color = signed(color)
            if more or type(color) not in _NUMBERS or not (layout := self._layout_for(x, y)):
                return picture.set(*given(x, y, color), *more)
            forced_bits, self._has_changed = layout.forced_bits, True
            if (index := self._index(layout, int(x), int(y), writable)) is not None:
                layout.pixels.items[index] = int(color) | forced_bits
            return None

        self.get, self.set = get, set

    def _layout_for(self, x: object, y: object) -> Layout | None:
        """The layout, or None if this call should go to the renderer.

        Such a call forces every borrowed copy to be given back, so it is avoided while there are
        any.
        """
        if self._pending or type(x) not in _NUMBERS or type(y) not in _NUMBERS:
            return None
        if self._layout is None:
            self._direct_calls += 1
            if self._direct_calls > _DIRECT_CALLS or self._loans.open:
                self._direct_calls = 0
                with self._loans.lock:
                    if layout := self._picture.layout():
                        self._layout = layout
                        self._loans.open.append(self._close_loan)
        return self._layout

    def _index(self, layout: Layout, x: int, y: int, rows: list[memoryview]) -> int | None:
        """The index of (x, y), or None outside the picture. Also fills `rows` from the copy."""
        pixels, width, height, _ = layout
        if not rows and type(pixels.items) is memoryview:
            with self._loans.lock:
                if type(copy := pixels.items) is memoryview:
                    rows += [copy[row * width : (row + 1) * width] for row in range(height)]
                    self._loans.open.append(rows.clear)  # the last loan made is the first closed
        return y * width + x if 0 <= x < width and 0 <= y < height else None

    def _close_loan(self) -> None:
        self._layout = None
        if self._has_changed:
            self._has_changed = False
            self._picture.mark_as_changed()
