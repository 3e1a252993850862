"""`with pushMatrix():` and its kin."""

from collections.abc import Callable


class Block:
    """What `pushMatrix()` returns: `with` it, the matching call comes by itself."""

    __slots__ = ("_end",)

    def __init__(self, end: Callable[[], object]) -> None:
        self._end = end

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self._end()
