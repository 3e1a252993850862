"""`noise()` in the window: Java's for numbers, and py5's for NumPy's arrays."""

import threading
from collections.abc import Callable
from typing import Any

import jpype
import numpy as np

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.hosts.py5 import internals

_Noise = jpype.JClass("mazegenerator.Noise")


class _Shared(threading.local):
    """The floats that Java reads. Each thread has its own, since others run while Java computes."""

    def __init__(self, applet: Any) -> None:
        self.point: Any = memoryview(_Noise.share(applet)).cast("B").cast("f")


def noise_of(sketch: Any) -> Callable[..., Any]:
    """Make the function for this py5 sketch."""
    shared, compute = _Shared(internals.java_of(sketch)), _Noise.compute

    def noise(x: Any = MISSING, y: Any = 0.0, z: Any = 0.0, /) -> Any:
        point = shared.point
        try:
            point[0], point[1], point[2] = x, y, z
        except TypeError:
            if any(isinstance(each, np.ndarray) for each in (x, y, z)):
                return sketch.noise(*np.broadcast_arrays(x, y, z))
            raise not_numbers("noise", (x, y, z) if x is not MISSING else (), 1, 2, 3) from None
        compute()
        return point[0]

    return noise
