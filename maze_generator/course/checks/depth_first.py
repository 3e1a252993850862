"""Whether passages were opened in depth-first order.

A strict search always goes on from the latest cell, on its way back, that has a new neighbour.
The course's search is not quite strict. It pushes the cell that it enters and pops into
`current`, so a cell that it has come back to is off the stack, and is not come back to again.
Such a cell has two passages leading on from it. The rule is therefore:

    going back, a cell that has a new neighbour may be passed only if two passages lead on from it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

Position = tuple[int, int]


@dataclass(frozen=True)
class OrderViolation:
    """Passage number `count` was opened from `source`, when it was the turn of `expected`."""

    count: int
    source: Position
    expected: Position


def first_order_violation(
    passages: Sequence[tuple[Position, Position]],
    start: Position,
    neighbours: Callable[[Position], list[Position]],
) -> OrderViolation | None:
    """`passages` form a tree, and are in the order of their opening; either end may come first."""
    reached, way_back = {start}, [start]
    onward: Counter[Position] = Counter()
    for count, (a, b) in enumerate(passages):
        source, target = (b, a) if b in reached else (a, b)
        passed = []
        while way_back and way_back[-1] != source:
            if not reached.issuperset(neighbours(position := way_back.pop())):
                passed.append(position)
        skipped = [position for position in passed if onward[position] < 2]
        if skipped or not way_back:
            return OrderViolation(count, source, (skipped or passed or [start])[0])
        onward[source] += 1
        reached.add(target)
        way_back.append(target)
    return None
