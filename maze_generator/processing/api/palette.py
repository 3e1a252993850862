"""`color()`, `red()`, `hue()` and their kin. A filter calls them for every pixel."""

from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.api.color_modes import between_colors, color_mode, to_hsb
from maze_generator.processing.api.colors import Color, gray_or_color, signed
from maze_generator.processing.api.constants import RGB
from maze_generator.processing.api.float32 import CELL, float32

Function = Callable[..., Any]


class Palette:
    """Follows the sketch's colour mode, so that no colour needs the renderer."""

    def __init__(self) -> None:
        self._mode = color_mode(RGB, (255.0,) * 4)

    def set_mode(self, kind: int, *tops: float) -> None:
        """Takes the arguments of `colorMode()`."""
        rounded = tuple(map(float32, tops * 4 if len(tops) == 1 else tops))
        self._mode = color_mode(int(kind), rounded + self._mode.tops[len(rounded) :])

    def functions(self) -> dict[str, Function]:
        """Those that make a colour, or take one apart."""
        made: dict[str, Function] = {"color": self._color, "lerpColor": self._lerp_color}
        for index, (name, shift) in enumerate(
            {"red": 16, "green": 8, "blue": 0, "alpha": 24}.items()
        ):
            made[name] = self._rgb_part(name, index, shift)
        for index, name in enumerate(("hue", "saturation", "brightness")):
            made[name] = self._hsb_part(name, index)
        return made

    def listening_to(self, renderer: dict[str, Function]) -> dict[str, Function]:
        """The renderer's functions that change the mode, made to change it here too."""
        pushed = []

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
            self._mode = pushed.pop() if pushed else self._mode

        changes: dict[str, Function] = {"colorMode": self.set_mode, "push": push, "pop": pop}
        changes |= {"pushStyle": push, "popStyle": pop}
        return {name: also(name, follow) for name, follow in changes.items()}

    def _color(
        self, a: Any = MISSING, b: Any = MISSING, c: Any = MISSING, d: Any = MISSING, /, *more: Any
    ) -> Color:
        mode = self._mode
        try:
            if c is MISSING:
                first = a if type(a) is int or type(a) is float else gray_or_color(a)
                # As in Java, a colour takes only a whole alpha; with another, it is read as a grey.
                is_whole = type(first) is int and (b is MISSING or hasattr(b, "__index__"))
                if is_whole and not (0 <= first <= mode.tops[0] and first < 2**24):
                    return Color(signed(first) if b is MISSING else mode.faded(signed(first), b))
                return Color(mode.grays[first] | (mode.opaque if b is MISSING else mode.alphas[b]))
            if not more:
                alpha = mode.opaque if d is MISSING else mode.alphas[d]
                if mode.is_hsb:
                    return Color(mode.from_hsb(a, b, c) | alpha)
                return Color(mode.reds[a] | mode.greens[b] | mode.blues[c] | alpha)
        except TypeError:
            pass
        raise not_numbers("color", (a, b, c, d, *more), 1, 2, 3, 4)

    def _lerp_color(self, *arguments: Any) -> Color:
        try:
            first, second, amount, kind = (*arguments, self._mode.kind)[: max(4, len(arguments))]
            return Color(between_colors(signed(first), signed(second), amount, kind))
        except (TypeError, ValueError):
            raise not_numbers("lerpColor", arguments, 3, 4) from None

    def _rgb_part(self, name: str, index: int, shift: int) -> Function:
        def part(color: Any, /) -> float:
            try:
                return self._mode.levels[index][color >> shift & 255]  # type: ignore[no-any-return]
            except TypeError:
                return part(_from_text(name, color))

        part.__qualname__ = name
        return part

    def _hsb_part(self, name: str, index: int) -> Function:
        def part(color: Any, /) -> float:
            try:
                CELL[0] = to_hsb(color & 0xFFFFFF)[index] * self._mode.tops[index]
            except TypeError:
                return part(_from_text(name, color))
            return CELL[0]  # type: ignore[no-any-return]

        part.__qualname__ = name
        return part


def _from_text(function: str, color: Any) -> Any:
    if not isinstance(color, str):
        raise not_numbers(function, [color], 1) from None
    return signed(color)
