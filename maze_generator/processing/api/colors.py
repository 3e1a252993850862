"""Colours are Java's signed integers, but sketches also write "red", "#RRGGBB" and 0xAARRGGBB."""

import operator
import re
from functools import lru_cache
from typing import Any

from maze_generator.processing.api.color_names import COLOR_NAMES
from maze_generator.processing.errors import SketchError

_SIGN = 1 << 31
_SPAN = 1 << 32


class Color(int):
    """A signed integer that also equals the unsigned literal: `color(0) == 0xFF000000`."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return int.__eq__(self, other) is True or int(self) % _SPAN == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class _Colors:
    def __init__(self) -> None:
        self.are_plain = False


# While `are_plain`, what runs for each pixel gives an `int` rather than make a `Color`. A host may
# set it as `plain_colors` allows.
COLORS = _Colors()


def signed(value: Any) -> Any:
    """Convert a colour's name, its "#RRGGBB" or its 0xAARRGGBB to Java's signed integer."""
    if isinstance(value, int):
        return value - _SPAN if _SIGN <= value < _SPAN else value
    return _from_text(value) if isinstance(value, str) else value


@lru_cache(maxsize=1024)
def _from_text(text: str) -> int:
    text = COLOR_NAMES.get(text.lower(), text)
    match = re.fullmatch(r"(?:#|0[xX])([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})", text)
    if match is None:
        raise SketchError("not-a-color", text=text)
    digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
    if text[0] == "#":  # as on the web and in py5, the alpha comes last
        digits = digits[6:] + digits[:6]
    return int(signed(int(digits.rjust(8, "F"), 16)))


def gray_or_color(value: Any) -> int | float:
    """Read the `x` of `fill(x)` or `fill(x, alpha)`.

    A float is a grey; an integer is a grey or a colour.
    """
    value = signed(value)
    return operator.index(value) if hasattr(type(value), "__index__") else float(value)
