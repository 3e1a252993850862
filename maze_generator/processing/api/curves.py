"""Points and tangents of curves, along one axis, for hosts with no Java."""

from collections.abc import Callable
from typing import Any


def bezierPoint(a: float, b: float, c: float, d: float, t: float, /) -> float:
    rest = 1.0 - t
    return a * rest**3 + 3 * t * rest * (b * rest + c * t) + d * t**3


def bezierTangent(a: float, b: float, c: float, d: float, t: float, /) -> float:
    rest = 1.0 - t
    return 3 * ((b - a) * rest**2 + 2 * (c - b) * rest * t + (d - c) * t**2)


class Curves:
    """A Catmull-Rom curve is a Bézier curve, whose control points depend on the tightness."""

    def __init__(self) -> None:
        self.tightness = 0.0

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "bezierPoint": bezierPoint,
            "bezierTangent": bezierTangent,
            "curvePoint": lambda a, b, c, d, t, /: bezierPoint(*self._controls(a, b, c, d), t),
            "curveTangent": lambda a, b, c, d, t, /: bezierTangent(*self._controls(a, b, c, d), t),
        }

    def _controls(
        self, before: float, start: float, stop: float, after: float
    ) -> tuple[float, float, float, float]:
        pull = (1 - self.tightness) / 6
        return start, start + pull * (stop - before), stop - pull * (after - start), stop
