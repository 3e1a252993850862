"""`angleMode()`, and the functions and vectors whose angles depend on it."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from maze_generator.processing.api.vector import PVector
from maze_generator.processing.errors import SketchError

Function = Callable[..., Any]

_UNITS = {"radians": 1.0, "degrees": math.pi / 180}


class Angles:
    def __init__(self) -> None:
        self.unit = 1.0  # in radians

    def names(self, plain: Mapping[str, Any]) -> dict[str, Any]:
        taking = "sin cos tan rotate shearX shearY".split()
        return {
            **{word.upper(): word for word in _UNITS},
            **{name: self._taking(plain[name]) for name in taking},
            **{name: self._giving(plain[name]) for name in ("asin", "acos", "atan", "atan2")},
            "angleMode": self.angleMode,
            "createVector": _vector_class(self),
        }

    def angleMode(self, mode: Any, /) -> None:
        if mode not in _UNITS:
            raise SketchError("not-among", name="angleMode", known="DEGREES, RADIANS", value=mode)
        self.unit = _UNITS[mode]

    def _taking(self, function: Function) -> Function:
        def call(*arguments: Any) -> Any:
            if len(arguments) == 1 and hasattr(arguments[0], "__float__"):
                return function(arguments[0] * self.unit)
            return function(*arguments)

        return call

    def _giving(self, function: Function) -> Function:
        return lambda *arguments: function(*arguments) / self.unit


def _vector_class(angles: Angles) -> type[PVector]:
    class Vector(PVector):
        """p5's vector: a PVector, with the methods that behave differently in p5."""

        def copy(self) -> PVector:
            return Vector(*self)

        def cross(self, other: Any) -> PVector:
            return Vector(*PVector.cross(self, other))

        def mult(self, *factors: Any) -> PVector:
            return self.set([a * b for a, b in zip(self, _by_axis(factors), strict=True)])

        def div(self, *divisors: Any) -> PVector:
            """A division by zero leaves the vector unchanged, as in p5.

            A 2D vector's z is ignored.
            """
            x, y, z = _by_axis(divisors)
            if not (x and y and (z or not self.z)):
                return self
            return self.set(self.x / x, self.y / y, self.z / (z or 1))

        def equals(self, *other: Any) -> bool:
            return self == PVector().set(*other)

        def heading(self) -> float:
            return math.atan2(self.y, self.x) / angles.unit

        def rotate(self, angle: float) -> PVector:
            return super().rotate(angle * angles.unit)

        def angleBetween(self, other: PVector) -> float:
            sign = -1 if self.cross(other).z < 0 else 1
            return sign * super().angleBetween(other) / angles.unit

    return Vector


def _by_axis(given: tuple[Any, ...]) -> list[Any]:
    """The factors for x, y and z, from one number, several numbers, a vector or a list."""
    if len(given) == 1 and isinstance(given[0], PVector | list | tuple):
        given = tuple(given[0])
    return [*given] * 3 if len(given) == 1 else [*given, 1][:3]
