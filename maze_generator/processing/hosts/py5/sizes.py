"""Refuse a window or an image that cannot exist, before Java spends minutes failing to make it."""

from collections.abc import Callable
from typing import Any

import jpype

from maze_generator.processing.api import constants
from maze_generator.processing.errors import SketchError

LONGEST_SIDE = 32_767  # of a window: the systems count its pixels in 16 bits
_FILES = [constants.NAMES[name] for name in ("PDF", "SVG", "DXF")]  # these have no pixels


def checked(function: Callable[..., Any], *, is_window: bool) -> Callable[..., Any]:
    """Wrap a function whose first arguments are a width and a height, to check them."""

    def call(*arguments: Any) -> Any:
        match arguments:
            case int() | float() as width, int() | float() as height, *more:
                if not any(each in _FILES for each in more):
                    _check(width, height, is_window)
        return function(*arguments)

    return call


def _check(width: float, height: float, is_window: bool) -> None:
    # One array can have two thirds of Java's memory, and 2**31 items.
    most = min(jpype.JClass("java.lang.Runtime").getRuntime().maxMemory() // 6, 2**31 - 9)
    if width * height > most or (is_window and max(width, height) > LONGEST_SIDE):
        key = "window-too-large" if is_window else "image-too-large"
        raise SketchError(
            key, side=LONGEST_SIDE, millions=most // 10**6, width=width, height=height
        )
