"""`color()`, `red()`, `hue()` and the other colour functions, in the sketch's colour mode.

An image filter calls them for every pixel. They are closures, which read a variable faster than a
method reads an attribute.
"""

import struct
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.api.color_modes import ColorMode, between_colors, color_mode
from maze_generator.processing.api.colors import Color, gray_or_color, signed
from maze_generator.processing.api.constants import RGB
from maze_generator.processing.api.float32 import float32

Function = Callable[..., Any]


class Palette:
    """Tracks the sketch's colour mode, so that colours are computed without the renderer."""

    def __init__(self) -> None:
        self._mode = color_mode(RGB, (255.0,) * 4)
        making, self._make_in = _making(self._mode)
        reading, self._read_in = _reading(self._mode)
        self.functions = making | reading

    def set_mode(self, kind: int, *tops: float) -> None:
        """Takes the arguments of `colorMode()`."""
        rounded = tuple(map(float32, tops * 4 if len(tops) == 1 else tops))
        self._use(color_mode(int(kind), rounded + self._mode.tops[len(rounded) :]))

    def listening_to(self, renderer: dict[str, Function]) -> dict[str, Function]:
        """Wrap the renderer's functions that change the colour mode, to change ours too."""
        pushed: list[ColorMode] = []

        def also(name: str, follow: Function) -> Function:
            function = renderer[name]

            def call(*arguments: Any) -> Any:
                result = function(*arguments)  # first, since it checks the arguments
                follow(*arguments)
                return result

            return call

        def push() -> None:
            pushed.append(self._mode)

        def pop() -> None:
            if pushed and (mode := pushed.pop()) is not self._mode:
                self._use(mode)

        changes: dict[str, Function] = {"colorMode": self.set_mode, "push": push, "pop": pop}
        changes |= {"pushStyle": push, "popStyle": pop}
        return {name: also(name, follow) for name, follow in changes.items()}

    def _use(self, mode: ColorMode) -> None:
        self._mode = mode
        self._make_in(mode)
        self._read_in(mode)


def _making(mode: ColorMode) -> tuple[dict[str, Function], Callable[[ColorMode], None]]:
    """The functions that make a colour, and one that changes their mode."""
    reds, greens, blues = mode.bits

    def use(new: ColorMode) -> None:
        nonlocal mode, reds, greens, blues
        mode, (reds, greens, blues) = new, new.bits

    def color(
        a: Any = MISSING, b: Any = MISSING, c: Any = MISSING, d: Any = MISSING, /, *more: Any
    ) -> Color:
        try:
            if d is MISSING and c is not MISSING:
                if greens and b in greens:
                    try:
                        return Color(reds[a] + greens[b] + blues[c])
                    except KeyError:
                        pass
                return mode.from_three(a, b, c)
            if c is MISSING:
                if b is MISSING and type(a) is not Color and a in mode.grays:
                    return mode.grays[a]
                if b is MISSING and type(a) is float and mode.has_plain_grays:
                    return mode.from_three(a, a, a)
                return _from_one_or_two(mode, gray_or_color(a), b)
            if not more:
                return Color(mode.from_three(a, b, c) & 0xFFFFFF | mode.alpha(d))
        except (TypeError, struct.error):
            pass
        raise not_numbers("color", (a, b, c, d, *more), 1, 2, 3, 4)

    def lerpColor(
        a: Any = MISSING, b: Any = MISSING, amount: Any = MISSING, /, *kind: Any
    ) -> Color:
        try:
            if type(a) is not Color or type(b) is not Color:
                a, b = signed(a), signed(b)
            return Color(between_colors(a, b, amount, *kind or (mode.kind,)))
        except TypeError:
            raise not_numbers("lerpColor", (a, b, amount, *kind), 3, 4) from None

    return {"color": color, "lerpColor": lerpColor}, use


def _from_one_or_two(mode: ColorMode, first: float, alpha: Any) -> Color:
    # As in Java, `color(c, alpha)` reads c as a colour only if alpha is an integer.
    is_whole = isinstance(first, int) and (alpha is MISSING or hasattr(alpha, "__index__"))
    if is_whole and not (0 <= first <= mode.tops[0] and first < 2**24):
        return Color(first if alpha is MISSING else mode.faded(int(first), alpha))
    return Color(mode.gray(first) + (mode.opaque if alpha is MISSING else mode.alpha(alpha)))


def _reading(mode: ColorMode) -> tuple[dict[str, Function], Callable[[ColorMode], None]]:
    """The functions that take a colour apart, and one that changes their mode."""
    functions: dict[str, Function] = {}
    changes: list[Callable[[ColorMode], None]] = []

    def channel(name: str, index: int, shift: int) -> None:
        levels = mode.levels[index]

        def read(color: Any, /) -> float:
            try:
                return levels[color >> shift & 255]  # type: ignore[no-any-return]
            except TypeError:
                return _from_text(name, functions, color)

        def use(new: ColorMode) -> None:
            nonlocal levels
            levels = new.levels[index]

        functions[name] = read
        changes.append(use)

    def hsb_part(name: str, index: int) -> None:
        def read(color: Any, /) -> float:
            try:
                return mode.to_hsb(color & 0xFFFFFF)[index]
            except TypeError:
                return _from_text(name, functions, color)

        functions[name] = read

    def use(new: ColorMode) -> None:
        nonlocal mode
        mode = new
        for change in changes:
            change(new)

    for index, (name, shift) in enumerate({"red": 16, "green": 8, "blue": 0, "alpha": 24}.items()):
        channel(name, index, shift)
    for index, name in enumerate(("hue", "saturation", "brightness")):
        hsb_part(name, index)
    for name, function in functions.items():
        function.__qualname__ = name
    return functions, use


def _from_text(name: str, functions: dict[str, Function], color: Any) -> float:
    if not isinstance(color, str):
        raise not_numbers(name, [color], 1) from None
    return float(functions[name](signed(color)))
