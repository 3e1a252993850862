"""`random()` and its kin. Processing draws from java.util.Random, whose formula is specified."""

import math
import os
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.api.float32 import CELL, float32
from maze_generator.processing.errors import SketchError

MULTIPLIER = 0x5DEECE66D
_MASK = 2**48 - 1


class JavaRandom:
    def __init__(self) -> None:
        self.seed(int.from_bytes(os.urandom(6)))

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "random": self.random,
            "randomSeed": self.seed,
            "randomGaussian": self.gaussian,
            "choice": self.choice,
        }

    def seed(self, seed: float, /) -> None:
        if not hasattr(seed, "__float__"):
            raise not_numbers("randomSeed", [seed], 1)
        self.state = (int(seed) ^ MULTIPLIER) & _MASK
        self._spare_gaussian: float | None = None

    def random(self, a: Any = 1.0, b: Any = MISSING, /, *more: Any) -> float:
        """From 0 to `a`, or from `a` to `b`. Rounding may give the end itself, which is refused."""
        cell = CELL
        try:
            cell[0] = a
            if b is not MISSING:
                if more:
                    raise TypeError
                return self._between(cell[0], float32(b))
        except TypeError:
            raise not_numbers("random", (a, b, *more), 1, 2) from None
        end: float = cell[0]
        while end > 0.0 or end < 0.0:
            self.state = state = (self.state * MULTIPLIER + 11) & _MASK
            cell[0] = (state >> 24) * 2.0**-24 * end
            number: float = cell[0]
            if number != end:
                return number
        return 0.0

    def _between(self, low: float, high: float) -> float:
        while not low >= high:
            CELL[0] = self.random(high - low) + low
            number: float = CELL[0]
            if number != high:
                return number
        return low

    def choice(self, *bounds: Any) -> int:
        """Processing's takes numbers. The one that takes a list is in Python's `random` module."""
        if len(bounds) not in (1, 2) or not all(hasattr(each, "__index__") for each in bounds):
            if any(isinstance(each, list | tuple | range | str) for each in bounds):
                raise SketchError("choice-of-list")
            raise not_numbers("choice", bounds, 1, 2)
        return int(self.random(*bounds))

    def gaussian(self, mean: float = 0.0, deviation: float = 1.0, /) -> float:
        """By Marsaglia's polar method, which gives two numbers at a time."""
        number, self._spare_gaussian = self._spare_gaussian, None
        while number is None:
            x, y = 2.0 * self._double() - 1.0, 2.0 * self._double() - 1.0
            if 0.0 < (square := x * x + y * y) < 1.0:
                scale = math.sqrt(-2.0 * math.log(square) / square)
                number, self._spare_gaussian = x * scale, y * scale
        CELL[0] = number
        return mean + deviation * CELL[0]  # type: ignore[no-any-return]

    def _double(self) -> float:
        high = (self.state * MULTIPLIER + 11) & _MASK
        self.state = low = (high * MULTIPLIER + 11) & _MASK
        return ((high >> 22 << 27) + (low >> 21)) * 2.0**-53
