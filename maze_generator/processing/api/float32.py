"""Java's `float` has 32 bits, and Python's 64. To get Java's results, round after every step.

Storing a number in `CELL[0]` and reading it back rounds it, in half the time of a call. Threads may
share the cell, since Python switches threads only at a call or at the end of a loop's iteration.
"""

from typing import Any

CELL: Any = memoryview(bytearray(4)).cast("f")


def float32(number: float) -> float:
    CELL[0] = number
    return CELL[0]  # type: ignore[no-any-return]
