"""`color()`, `red()`, `hue()` and the other colour functions, in the sketch's colour mode.

An image filter calls them for every pixel. They are closures, which read a variable faster than a
method reads an attribute.
"""

import struct
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.api.color_modes import ColorMode, between_colors, color_mode
from maze_generator.processing.api.colors import COLORS, Color, gray_or_color, signed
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
    ) -> int:
        try:
            if c is MISSING:
                if b is MISSING and (gray := mode.grays.get(a)) is not None:
                    return gray
                if b is MISSING and type(a) is float and mode.has_plain_grays:
                    bits = mode.from_three(a, a, a)
                else:
                    bits = _from_one_or_two(mode, gray_or_color(a), b)
            elif d is not MISSING:
                if more:
                    raise TypeError
                bits = mode.from_three(a, b, c) & 0xFFFFFF | mode.alpha(d)
            elif not greens:
                return mode.from_three(a, b, c)  # HSB remembers whole `Color`s
            elif (green := greens.get(b)) is None:
                bits = mode.from_three(a, b, c)
            else:
                try:
                    bits = reds[a] + green + blues[c]
                except KeyError:
                    bits = mode.from_three(a, b, c)
        except (TypeError, struct.error):
            raise not_numbers("color", (a, b, c, d, *more), 1, 2, 3, 4) from None
        return bits if COLORS.are_plain else Color(bits)

    def lerpColor(a: Any = MISSING, b: Any = MISSING, amount: Any = MISSING, /, *kind: Any) -> int:
        try:
            if isinstance(a, str) or isinstance(b, str):
                a, b = signed(a), signed(b)
            bits = between_colors(a, b, amount, *kind or (mode.kind,))
        except TypeError:
            raise not_numbers("lerpColor", (a, b, amount, *kind), 3, 4) from None
        return bits if COLORS.are_plain else Color(bits)

    return {"color": color, "lerpColor": lerpColor}, use


def _from_one_or_two(mode: ColorMode, first: float, alpha: Any) -> int:
    # As in Java, `color(c, alpha)` reads c as a colour only if alpha is an integer.
    is_whole = isinstance(first, int) and (alpha is MISSING or hasattr(alpha, "__index__"))
    if is_whole and not (0 <= first <= mode.tops[0] and first < 2**24):
        return int(first) if alpha is MISSING else mode.faded(int(first), alpha)
    return mode.gray(first) + (mode.opaque if alpha is MISSING else mode.alpha(alpha))


def _reading(mode: ColorMode) -> tuple[dict[str, Function], Callable[[ColorMode], None]]:
    """The functions that take a colour apart, and one that changes their mode."""
    reds, greens, blues, alphas = mode.levels
    hue_of, saturation_of = mode.hue, mode.saturation

    def use(new: ColorMode) -> None:
        nonlocal reds, greens, blues, alphas, hue_of, saturation_of
        (reds, greens, blues, alphas), hue_of, saturation_of = new.levels, new.hue, new.saturation

    def red(color: Any, /) -> Any:
        try:
            return reds[color >> 16 & 255]
        except TypeError:
            return red(_from_text("red", color))

    def green(color: Any, /) -> Any:
        try:
            return greens[color >> 8 & 255]
        except TypeError:
            return green(_from_text("green", color))

    def blue(color: Any, /) -> Any:
        try:
            return blues[color & 255]
        except TypeError:
            return blue(_from_text("blue", color))

    def alpha(color: Any, /) -> Any:
        try:
            return alphas[color >> 24 & 255]
        except TypeError:
            return alpha(_from_text("alpha", color))

    def hue(color: Any, /) -> Any:
        try:
            return hue_of(color & 0xFFFFFF)
        except TypeError:
            return hue(_from_text("hue", color))

    def saturation(color: Any, /) -> Any:
        try:
            return saturation_of(color & 0xFFFFFF)
        except TypeError:
            return saturation(_from_text("saturation", color))

    def brightness(color: Any, /) -> Any:
        """The highest channel, on the scale of the third."""
        try:
            r, g, b = color >> 16 & 255, color >> 8 & 255, color & 255
            return blues[(r if r > b else b) if r > g else (g if g > b else b)]
        except TypeError:
            return brightness(_from_text("brightness", color))

    functions = red, green, blue, alpha, hue, saturation, brightness
    for function in functions:
        function.__qualname__ = function.__name__
    return {function.__name__: function for function in functions}, use


def _from_text(name: str, color: Any) -> Any:
    if not isinstance(color, str):
        raise not_numbers(name, [color], 1) from None
    return signed(color)
