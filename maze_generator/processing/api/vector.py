"""PVector, with the methods and operators that it has in Processing's Python Mode."""

import ctypes
import math
import random
import struct
from collections.abc import Callable, Iterator
from numbers import Real
from types import MethodType
from typing import Any, ClassVar

from maze_generator.messages import say
from maze_generator.processing.api.float32 import CELL, float32

Method = Callable[..., "PVector"]

_FACTORS = float, int, Real
_coordinates: Callable[[Any], tuple[float, float, float]]
_coordinates = struct.Struct("fff").unpack_from  # faster than reading three fields


class _TwoWays:
    """A method with two meanings: `v.add(w)` changes v, while `PVector.add(v, w)` does not."""

    def __init__(self, in_place: Method) -> None:
        def on_a_copy(first: Any, *others: Any) -> "PVector":
            copy = _copy(first) if type(first) is PVector else PVector(*first)
            if len(others) == 2 and isinstance(target := others[1], PVector):
                return target.set(in_place(copy, others[0]))
            return in_place(copy, *others)

        self._in_place, self._on_a_copy = in_place, on_a_copy

    def __get__(self, vector: "PVector | None", owner: type | None = None) -> Method:
        return self._on_a_copy if vector is None else MethodType(self._in_place, vector)


def _xyz(values: tuple[Any, ...]) -> tuple[float, float, float]:
    """Three coordinates from a vector, from a sequence, or from two or three numbers."""
    if len(values) == 1:
        only = values[0]
        if isinstance(only, PVector):
            return _coordinates(only)
        values = tuple(only)
    if len(values) not in (2, 3):
        raise TypeError(say("not-a-vector"))
    return values[0], values[1], values[2] if len(values) == 3 else 0.0


class PVector(ctypes.Structure):
    """A vector, always in three dimensions. A C structure holds Java's 32-bit floats at no cost."""

    _fields_ = (("x", ctypes.c_float), ("y", ctypes.c_float), ("z", ctypes.c_float))
    x: float
    y: float
    z: float

    # A number from 0 to 1. The runtime puts Processing's generator here, for randomSeed().
    _chance: ClassVar[Callable[[], float]] = random.random

    def set(self, *to: Any) -> "PVector":
        self.x, self.y, self.z = _xyz(to)
        return self

    def copy(self) -> "PVector":
        return _copy(self)

    get = copy

    def array(self) -> list[float]:
        return [self.x, self.y, self.z]

    @_TwoWays
    def add(self, *other: Any) -> "PVector":
        x, y, z = _xyz(other)
        self.x, self.y, self.z = self.x + x, self.y + y, self.z + z
        return self

    @_TwoWays
    def sub(self, *other: Any) -> "PVector":
        x, y, z = _xyz(other)
        self.x, self.y, self.z = self.x - x, self.y - y, self.z - z
        return self

    @_TwoWays
    def mult(self, factor: float) -> "PVector":
        self.x, self.y, self.z = self.x * factor, self.y * factor, self.z * factor
        return self

    @_TwoWays
    def div(self, divisor: float) -> "PVector":
        if divisor == 0:  # Java gives infinities, and flocking sketches rely on no error
            return self.set(self * math.inf)
        self.x, self.y, self.z = self.x / divisor, self.y / divisor, self.z / divisor
        return self

    @_TwoWays
    def cross(self, other: Any) -> "PVector":
        x, y, z = _xyz((other,))
        return self.set(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)

    @_TwoWays
    def lerp(self, *goal_then_amount: Any) -> "PVector":
        goal, amount = _xyz(goal_then_amount[:-1]), goal_then_amount[-1]
        return self.set([a + (b - a) * amount for a, b in zip(self, goal, strict=True)])

    def dot(self, *other: Any) -> float:
        x, y, z = _xyz(other)
        return self.x * x + self.y * y + self.z * z

    def dist(self, other: Any) -> float:
        there = _coordinates(other) if type(other) is PVector else _xyz((other,))
        CELL[0] = math.dist(_coordinates(self), there)
        return CELL[0]  # type: ignore[no-any-return]

    def mag(self) -> float:
        CELL[0] = math.hypot(*_coordinates(self))
        return CELL[0]  # type: ignore[no-any-return]

    def magSq(self) -> float:
        return self.x * self.x + self.y * self.y + self.z * self.z

    def normalize(self, target: "PVector | None" = None) -> "PVector":
        result = self if target is None else target.set(self)
        if length := result.mag():
            result.div(length)
        return result

    def setMag(self, *target_then_length: Any) -> "PVector":
        *target, length = target_then_length
        return self.normalize(*target).mult(length)

    def limit(self, most: float) -> "PVector":
        return self.setMag(most) if self.magSq() > most * most else self

    def heading(self) -> float:
        return float32(math.atan2(self.y, self.x))

    heading2D = heading

    def setHeading(self, angle: float) -> "PVector":
        return self.rotate(angle - self.heading())

    def rotate(self, angle: float) -> "PVector":
        cos, sin = math.cos(angle), math.sin(angle)
        return self.set(self.x * cos - self.y * sin, self.x * sin + self.y * cos, self.z)

    def angleBetween(self, other: "PVector") -> float:
        lengths = math.hypot(*self) * math.hypot(*other)
        return float32(math.acos(max(-1, min(1, self.dot(other) / lengths)))) if lengths else 0.0

    @staticmethod
    def fromAngle(angle: float, target: Any = None) -> "PVector":
        return _into(target, math.cos(angle), math.sin(angle), 0)

    @staticmethod
    def random2D(target: Any = None, parent: object = None) -> "PVector":
        return PVector.fromAngle(PVector._chance() * math.tau, target)

    @staticmethod
    def random3D(target: Any = None, parent: object = None) -> "PVector":
        angle, z = PVector._chance() * math.tau, PVector._chance() * 2 - 1
        radius = math.sqrt(1 - z * z)
        return _into(target, radius * math.cos(angle), radius * math.sin(angle), z)

    def __add__(self, other: Any) -> "PVector":
        x, y, z = _coordinates(other) if type(other) is PVector else _xyz((other,))
        return PVector(self.x + x, self.y + y, self.z + z)

    def __sub__(self, other: Any) -> "PVector":
        x, y, z = _coordinates(other) if type(other) is PVector else _xyz((other,))
        return PVector(self.x - x, self.y - y, self.z - z)

    def __mul__(self, factor: Any) -> "PVector":
        if not isinstance(factor, _FACTORS):
            return NotImplemented
        return PVector(self.x * factor, self.y * factor, self.z * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "PVector":
        return self.copy().div(divisor)

    def __neg__(self) -> "PVector":
        return self * -1

    def __iadd__(self, other: Any) -> "PVector":
        return _add(self, other)

    def __isub__(self, other: Any) -> "PVector":
        return _sub(self, other)

    def __imul__(self, factor: Any) -> "PVector":
        return self.set(self * factor)

    def __itruediv__(self, divisor: float) -> "PVector":
        return self.set(self / divisor)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PVector | tuple | list) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __lt__(self, other: "PVector") -> bool:
        return self.magSq() < other.magSq()

    def __le__(self, other: "PVector") -> bool:
        return self.magSq() <= other.magSq()

    def __iter__(self) -> Iterator[float]:
        return iter(_coordinates(self))

    def __getitem__(self, index: int) -> float:
        return self.array()[index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xyz"[index], value)

    def __repr__(self) -> str:
        return f"[ {', '.join(str(float(f'{each:.7g}')) for each in self)} ]"


_copy = PVector.from_buffer_copy
_add: Method = vars(PVector)["add"]._in_place
_sub: Method = vars(PVector)["sub"]._in_place


def _into(target: object, x: float, y: float, z: float) -> PVector:
    """Put the result in `target` if it is a vector.

    Java's versions also accept the sketch there.
    """
    return target.set(x, y, z) if isinstance(target, PVector) else PVector(x, y, z)
