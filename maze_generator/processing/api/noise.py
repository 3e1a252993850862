"""Processing's `noise()`, for hosts with no Java. In the window, Java's own is ten times faster."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

from maze_generator.processing.api.float32 import float32
from maze_generator.processing.api.randomness import JavaRandom

_SIZE = 4096
_STRIDES = 1, 16, 256  # in the table, between neighbours along x, y and z
_HALF_DEGREE = float32(float32(math.pi) / 180) / 2


class Noise:
    """Random values on a lattice, eased between its points, and summed over finer lattices."""

    def __init__(self) -> None:
        self._random = JavaRandom()
        self.octaves, self.falloff = 4, 0.5

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {"noise": self.noise, "noiseSeed": self.seed, "noiseDetail": self.set_detail}

    def seed(self, seed: int, /) -> None:
        self._random.seed(seed)
        vars(self).pop("lattice", None)

    def set_detail(self, octaves: int, falloff: float = 0.0, /) -> None:
        self.octaves = int(octaves) if octaves >= 1 else self.octaves
        self.falloff = float32(falloff) if falloff > 0 else self.falloff

    def noise(self, x: float, y: float = 0.0, z: float = 0.0, /) -> float:
        point = [abs(float32(each)) for each in (x, y, z)]
        total, weight = 0.0, 0.5
        for octave in range(self.octaves):
            value = self._at([each * 2**octave for each in point])
            total = float32(total + float32(value * weight))
            weight = float32(weight * self.falloff)
        return total

    @cached_property
    def lattice(self) -> list[float]:
        return [self._random.random() for _ in range(_SIZE)]

    def _at(self, point: list[float]) -> float:
        corners = [sum(int(each) * stride for each, stride in zip(point, _STRIDES, strict=True))]
        for stride in _STRIDES:
            corners += [corner + stride for corner in corners]
        values = [self.lattice[corner % _SIZE] for corner in corners]
        for each in point:
            amount = _eased(each % 1.0)
            pairs = zip(values[::2], values[1::2], strict=True)
            values = [float32(a + float32(amount * float32(b - a))) for a, b in pairs]
        return values[0]


def _eased(fraction: float) -> float:
    """Half a cosine wave, which Processing reads from a table of half degrees."""
    angle = float32(int(float32(fraction * 360)) * _HALF_DEGREE)
    return float32(1.0 - float32(math.cos(angle))) / 2
