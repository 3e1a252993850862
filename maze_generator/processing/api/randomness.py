"""`random()` and the related functions. They reproduce java.util.Random, which Processing uses."""

import math
import os
import sys
import threading
from collections.abc import Callable
from functools import cache
from typing import Any

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.api.float32 import CELL
from maze_generator.processing.errors import SketchError

MULTIPLIER = 0x5DEECE66D
_INCREMENT, _MASK = 11, 2**48 - 1
_LARGEST_BLOCK = 2048


class JavaRandom:
    """Java's generator. Numbers are computed in blocks, for speed.

    The first blocks are small, because some sketches set the seed again and again.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._fractions: list[float] = []  # the coming numbers, from 0 to 1, in reverse order
        self.random = _random_from(self._fractions, self._refill)
        self.seed(int.from_bytes(os.urandom(6)))

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "random": self.random,
            "randomSeed": self.seed,
            "randomGaussian": self.gaussian,
            "choice": self.choice,
        }

    @property
    def state(self) -> int:
        return int(self._states[len(self._fractions)])

    def seed(self, seed: float, /) -> None:
        if not hasattr(seed, "__float__"):
            raise not_numbers("randomSeed", [seed], 1)
        with self._lock:
            self._fractions.clear()
            # The state that gives each fraction, then the one before the block.
            self._states: Any = [(int(seed) ^ MULTIPLIER) & _MASK]
            self._spare_gaussian: float | None = None

    def _refill(self) -> None:
        with self._lock:
            if not self._fractions:
                count = min(4 * len(self._states), _LARGEST_BLOCK)
                self._states, fractions = _block(self.state, count)
                self._fractions += fractions

    def choice(self, *bounds: Any) -> int:
        """A random integer.

        Unlike Python's `random.choice`, Processing's takes bounds, not a list.
        """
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
        return ((self._next_state() >> 22 << 27) + (self._next_state() >> 21)) * 2.0**-53

    def _next_state(self) -> int:
        self.random()
        return self.state


def _random_from(fractions: list[float], refill: Callable[[], None]) -> Callable[..., float]:
    """Make `random()`, as a closure: it is quicker to call than a method."""

    def random(a: Any = 1, b: Any = MISSING, /, *more: Any) -> Any:
        """From 0 to `a`, or from `a` to `b`. If rounding gives the upper bound, it draws again."""
        try:
            if b is MISSING:
                if type(a) is int and a > 0 and a < 0x1000000:
                    # Veltkamp's split rounds to 24 bits, and never up to such an `a`.
                    exact = fractions.pop() * a
                    number = exact * 536870913.0
                    return number - (number - exact)
                CELL[0] = a
                end = CELL[0]
                while end > 0.0 or end < 0.0:
                    CELL[0] = fractions.pop() * end
                    if (number := CELL[0]) != end:
                        return number
                return 0.0
            if not more:
                CELL[0] = a
                start = CELL[0]
                CELL[0] = b
                end = CELL[0]
                while not start >= end:
                    CELL[0] = random(end - start) + start
                    if (number := CELL[0]) != end:
                        return number
                return start
        except IndexError:
            refill()
            return random(a)
        except TypeError:
            pass
        raise not_numbers("random", (a, b, *more), 1, 2)

    return random


def _block(state: int, count: int) -> tuple[Any, list[float]]:
    """The next `count` states and `state` itself, latest first; and the new states' fractions."""
    if numpy := sys.modules.get("numpy"):  # five times faster, but not worth importing
        factors, terms = _leaps(numpy)
        states = (factors[-count - 1 :] * state + terms[-count - 1 :]) & _MASK
        return states, ((states[:-1] >> 24) * 2.0**-24).tolist()
    states = _sequence(state, count, _INCREMENT)
    return states, [(each >> 24) * 2.0**-24 for each in states[:-1]]


@cache
def _leaps(numpy: Any) -> Any:
    """For each n, the multiplier and the increment that advance the generator by n steps."""
    leaps = _sequence(1, _LARGEST_BLOCK, 0), _sequence(0, _LARGEST_BLOCK, _INCREMENT)
    return numpy.array(leaps, numpy.uint64)


def _sequence(state: int, count: int, increment: int) -> list[int]:
    states = [state]
    for _ in range(count):
        states.append((states[-1] * MULTIPLIER + increment) & _MASK)
    return states[::-1]
