"""Processing's arithmetic, in Python for speed. Like Java's, it gives nan where Python's raises."""

import math
import operator
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, given, not_numbers

Function = Callable[..., Any]


def _like_java(function: Function, ufunc: str) -> Function:
    """`function`, with NumPy's answer out of its domain, and for the arrays that py5 accepts."""

    def by_numpy(error: Exception, *numbers: Any) -> Any:
        import numpy as np

        is_array = any(isinstance(each, np.ndarray | list | tuple) for each in numbers)
        if isinstance(error, TypeError) and not is_array:
            raise error
        with np.errstate(all="ignore"):
            answer = getattr(np, ufunc)(*(np.asarray(each, dtype=float) for each in numbers))
        return answer if is_array else float(answer)

    def call(a: Any = MISSING, b: Any = MISSING, /) -> Any:
        try:
            return function(a) if b is MISSING else function(a, b)
        except (ValueError, OverflowError, ZeroDivisionError, TypeError) as error:
            if a is MISSING:
                raise not_numbers(function.__name__, [], 1) from None
            return by_numpy(error, *given(a, b))

    call.__qualname__ = function.__name__
    return call


_divide = _like_java(operator.truediv, "divide")
float_power = _like_java(math.pow, "power")


def _digits(value: int | str, count: int | None, bits: int, letter: str) -> str:
    """The last digits of a 32-bit integer, or of a character's 16 bits."""
    number, width = (ord(value), 16) if isinstance(value, str) else (operator.index(value), 32)
    digits = format(number % 2**32, f"0{32 // bits}{letter}")
    return digits[-(width // bits if count is None else count) :]


def hex(value: int | str, count: int | None = None) -> str:
    return _digits(value, count, 4, "X")


def binary(value: int | str, count: int | None = None) -> str:
    return _digits(value, count, 1, "b")


def constrain(amount: Any, low: Any, high: Any) -> Any:
    if hasattr(amount, "clip") and amount.ndim:
        return amount.clip(low, high)
    return max(min(amount, high), low)


def dist(*coordinates: float) -> float:
    if len(coordinates) not in (4, 6):
        raise not_numbers("dist", coordinates, 4, 6)
    half = len(coordinates) // 2
    return math.dist(coordinates[:half], coordinates[half:])


def lerp(start: Any, stop: Any, amount: Any) -> Any:
    return start + (stop - start) * (amount * 1.0)


def norm(value: Any, start: Any, stop: Any) -> Any:
    return _divide(value - start, stop - start)


def remap(value: Any, start1: Any, stop1: Any, start2: Any, stop2: Any) -> Any:
    try:
        return start2 + (stop2 - start2) * ((value - start1) / (stop1 - start1))
    except ZeroDivisionError:
        return lerp(start2, stop2, norm(value, start1, stop1))


def sq(number: Any) -> Any:
    return 1.0 * number * number


NAMES: dict[str, Any] = {
    **{
        name: _like_java(getattr(math, name), name)
        for name in "sin cos tan exp log sqrt degrees radians floor ceil".split()
    },
    **{
        name: _like_java(getattr(math, name), f"arc{name[1:]}")
        for name in "asin acos atan atan2".split()
    },
    **{function.__name__: function for function in (constrain, dist, lerp, norm, remap, sq)},
    "binary": binary,
    "hex": hex,
    "mag": math.hypot,
    "PI": math.pi,
    "HALF_PI": math.pi / 2,
    "THIRD_PI": math.pi / 3,
    "QUARTER_PI": math.pi / 4,
    "TWO_PI": math.tau,
    "TAU": math.tau,
    "DEG_TO_RAD": math.pi / 180,
    "RAD_TO_DEG": 180 / math.pi,
}
