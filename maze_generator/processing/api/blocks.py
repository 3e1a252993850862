"""The context manager behind `with pushMatrix():`, `with beginShape():` and the like."""

from collections.abc import Callable


class Block:
    """What `pushMatrix()` returns. At the end of a `with` block, it calls `popMatrix()`."""

    __slots__ = ("_end",)

    def __init__(self, end: Callable[[], object]) -> None:
        self._end = end

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self._end()
