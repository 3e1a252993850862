"""Processing's and py5's random functions. A seed gives the same numbers as under `py5 --seed`."""

import random
import struct
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from maze_generator.processing.errors import SketchError


class Chance:
    """Processing draws from java.util.Random, whose formula is part of Java's specification."""

    def __init__(self, seed: int) -> None:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)
        self.randomSeed(seed)

    def names(self) -> dict[str, Callable[..., Any]]:
        own = """random randomSeed randomGaussian choice noise
        random_int random_choice random_sample random_permutation""".split()
        return {name: getattr(self, name) for name in own} | {"os_noise": self.noise}

    def randomSeed(self, seed: int) -> None:
        self._seed = int(seed) % 2**64
        self._state = self._seed ^ 0x5DEECE66D
        vars(self).pop("_numpy", None)

    def random(self, low: float = 1, high: float | None = None, /) -> float:
        if high is None:
            low, high = 0, low
        if low >= high:
            return float(low)
        self._state = (self._state * 0x5DEECE66D + 11) % 2**48
        value = _single(low + _single((self._state >> 24) / 2**24 * (high - low)))
        return value if value < high else self.random(low, high)

    def choice(self, *bounds: int) -> int:
        """Processing's takes numbers. The one that takes a list is in Python's `random` module."""
        if not all(isinstance(bound, int) for bound in bounds):
            raise SketchError("check-choice-of-list")
        return int(self.random(*bounds) // 1)

    def randomGaussian(self, mean: float = 0, spread: float = 1) -> float:
        return float(self._numpy.normal(mean, spread))

    def noise(self, *point: float) -> float:
        return random.Random(repr((self._seed, point))).random()

    @cached_property
    def _numpy(self) -> Any:
        import numpy as np  # slow to import, and few sketches need it

        return np.random.default_rng(self._seed)

    def random_int(self, *bounds: int) -> int:
        low, high = bounds if len(bounds) == 2 else (0, *(bounds or (1,)))
        return int(self._numpy.integers(low, high, endpoint=True))

    def random_choice(self, seq: Sequence[Any]) -> Any:
        return seq[self._numpy.integers(len(seq))] if len(seq) else None

    def random_sample(self, seq: Sequence[Any], size: int = 1, replace: bool = True) -> list[Any]:
        return [seq[at] for at in self._numpy.choice(len(seq), size, replace)] if len(seq) else []

    def random_permutation(self, seq: Sequence[Any]) -> list[Any]:
        return [seq[at] for at in self._numpy.permutation(len(seq))]


def _single(number: float) -> float:
    """Rounded as Java's `float` is."""
    return float(struct.unpack("f", struct.pack("f", number))[0])
