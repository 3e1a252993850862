"""What an algorithm did, one step at a time, for a sketch to replay."""

from collections.abc import Callable
from typing import NamedTuple

from maze_generator._arguments import WrongTypeError
from maze_generator.mazes._grid import Position
from maze_generator.messages import say

NO_CELL = -1

# The algorithms know cells by number. They call record(kind, cell, other, g).
Record = Callable[[str, int, int, int], object] | None


class Step(NamedTuple):
    """One step. Read its fields by name, and skip a kind that you do not know.

    A generator starts with every wall standing:
      "carve"  the wall between `cell` and `other` comes down
      "build"  the wall between `cell` and `other` goes up
      "clear"  every inner wall comes down at once
    A solver gives `g`, the moves from the start, and `h`, those to a goal with no walls:
      "open"   `cell` is found, or found again by a shorter way, from `other`
      "close"  the search is at `cell`
    """

    kind: str
    cell: Position
    other: Position | None = None
    g: int = 0
    h: int = 0

    @property
    def f(self) -> int:
        """What A* expects a whole path through `cell` to cost."""
        return self.g + self.h


OnStep = Callable[[Step], object] | None


def check_on_step(on_step: object) -> None:
    if on_step is not None and not callable(on_step):
        raise WrongTypeError(say("on-step-not-a-function", kind=type(on_step).__name__))
