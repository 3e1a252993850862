"""Check that passages were opened in depth-first order.

A strict search always goes on from the latest cell, on its way back, that has a new neighbour.
The course's search is not quite strict. It pushes the cell that it enters and pops into
`current`, so a cell that it has come back to is off the stack, and is not come back to again.
Such a cell has two passages leading on from it. The rule is therefore:

    going back, a cell that has a new neighbour may be passed only if two passages lead on from it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

Position = tuple[int, int]


@dataclass(frozen=True)
class OrderViolation:
    """Passage number `count` was opened from `source`, but should have been from `expected`."""

    count: int
    source: Position
    expected: Position


def first_order_violation(
    passages: Sequence[tuple[Position, Position]],
    start: Position,
    neighbours: Callable[[Position], list[Position]],
) -> OrderViolation | None:
    """The first passage that breaks the rule, or None.

    `passages` form a tree, in the order of their opening. Either cell of a passage may come first.
    """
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


def is_search_tree(
    passages: Sequence[tuple[Position, Position]], neighbours: Callable[[Position], list[Position]]
) -> bool:
    """Whether a strict search, from some cell, could leave this maze. Their order is ignored."""
    joined = links(passages)

    def could_start_at(start: Position) -> bool:
        reached, way = {start}, [start]
        while way:
            if onward := [other for other in joined[way[-1]] if other not in reached]:
                reached.add(onward[0])
                way.append(onward[0])
            elif not reached.issuperset(neighbours(way.pop())):
                return False
        return True

    return any(map(could_start_at, joined))


def links(passages: Iterable[tuple[Position, Position]]) -> dict[Position, list[Position]]:
    """For each cell that has a passage, where its passages lead."""
    found: dict[Position, list[Position]] = {}
    for a, b in passages:
        found.setdefault(a, []).append(b)
        found.setdefault(b, []).append(a)
    return found
