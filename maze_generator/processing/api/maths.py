"""Processing's arithmetic, in Python for speed. Like Java's, it gives nan where Python's raises."""

import math
import operator
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, given, not_numbers
from maze_generator.processing.api.colors import signed

Function = Callable[..., Any]


def _like_java(function: Function, ufunc: str, first: str = "value", second: str = "x") -> Function:
    """Wrap a `math` function, to use NumPy's `ufunc` for arrays and for values out of its domain.

    `first` and `second` are py5's names for the parameters. They are written into the code object,
    because accepting `**keywords` would slow every call.
    """

    def by_numpy(error: Exception, *numbers: Any) -> Any:
        import numpy as np

        is_array = any(isinstance(each, np.ndarray | list | tuple) for each in numbers)
        if isinstance(error, TypeError) and not is_array:
            raise error
        with np.errstate(all="ignore"):
            answer = getattr(np, ufunc)(*(np.asarray(each, dtype=float) for each in numbers))
        return answer if is_array else float(answer)

    def call(a: Any = MISSING, b: Any = MISSING) -> Any:
        try:
            return function(a) if b is MISSING else function(a, b)
        except (ValueError, OverflowError, ZeroDivisionError, TypeError) as error:
            if a is MISSING:
                raise not_numbers(function.__name__, [], 1) from None
            return by_numpy(error, *given(a, b))

    variables = first, second, *call.__code__.co_varnames[2:]
    call.__code__ = call.__code__.replace(co_varnames=variables)
    call.__qualname__ = function.__name__
    return call


_divide = _like_java(operator.truediv, "divide")
float_power = _like_java(math.pow, "power")


def _digits(value: int | str, count: int | None, bits: int, letter: str) -> str:
    """The last digits of a 32-bit integer or colour, or of a character's 16 bits."""
    if isinstance(value, str) and len(value) == 1:
        number, width = ord(value), 16
    else:
        number, width = operator.index(signed(value)), 32
    digits = format(number % 2**32, f"0{32 // bits}{letter}")
    return digits[-(width // bits if count is None else count) :]


def hex(value: int | str, count: int | None = None) -> str:
    return _digits(value, count, 4, "X")


def binary(value: int | str, count: int | None = None) -> str:
    return _digits(value, count, 1, "b")


def constrain(amt: Any, low: Any, high: Any) -> Any:
    if hasattr(amt, "clip") and amt.ndim:
        return amt.clip(low, high)
    try:
        return max(min(amt, high), low)
    except ValueError:  # a bound is an array
        import numpy as np

        return np.clip(amt, low, high)


def dist(*coordinates: Any) -> Any:
    if len(coordinates) not in (4, 6):
        raise not_numbers("dist", coordinates, 4, 6)
    half = len(coordinates) // 2
    try:
        return math.dist(coordinates[:half], coordinates[half:])
    except TypeError:
        _expect_arrays("dist", coordinates)
        return mag(*map(operator.sub, coordinates[:half], coordinates[half:]))


def mag(*coordinates: Any) -> Any:
    try:
        return math.hypot(*coordinates)
    except TypeError:
        _expect_arrays("mag", coordinates)
        return sum(each * each for each in coordinates) ** 0.5


def _expect_arrays(name: str, numbers: tuple[Any, ...]) -> None:
    if not all(hasattr(each, "__float__") for each in numbers):  # NumPy's arrays have it
        raise not_numbers(name, numbers, len(numbers)) from None


def lerp(start: Any, stop: Any, amt: Any) -> Any:
    return start + (stop - start) * (amt * 1.0)


def norm(value: Any, start: Any, stop: Any) -> Any:
    return _divide(value - start, stop - start)


def remap(value: Any, start1: Any, stop1: Any, start2: Any, stop2: Any) -> Any:
    try:
        return start2 + (stop2 - start2) * ((value - start1) / (stop1 - start1))
    except ZeroDivisionError:
        return lerp(start2, stop2, norm(value, start1, stop1))


def sq(value: Any) -> Any:
    return 1.0 * value * value


NAMES: dict[str, Any] = {
    **{name: _like_java(getattr(math, name), name) for name in "exp log sqrt floor ceil".split()},
    **{name: _like_java(getattr(math, name), name, "angle") for name in ("sin", "cos", "tan")},
    **{
        f"a{name}": _like_java(getattr(math, f"a{name}"), f"arc{name}")
        for name in ("sin", "cos", "tan")
    },
    **{function.__name__: function for function in (constrain, dist, lerp, mag, norm, remap, sq)},
    "atan2": _like_java(math.atan2, "arctan2", "y", "x"),
    "degrees": _like_java(math.degrees, "degrees", "radians"),
    "radians": _like_java(math.radians, "radians", "degrees"),
    "binary": binary,
    "hex": hex,
    "PI": math.pi,
    "HALF_PI": math.pi / 2,
    "THIRD_PI": math.pi / 3,
    "QUARTER_PI": math.pi / 4,
    "TWO_PI": math.tau,
    "TAU": math.tau,
    "DEG_TO_RAD": math.pi / 180,
    "RAD_TO_DEG": 180 / math.pi,
}
