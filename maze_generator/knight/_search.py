"""Find a knight's path through a small set of squares, by backtracking."""

import math
import random

from maze_generator.knight._board import Square, colour, jumps


def find_path(start: Square, squares: set[Square], ends: set[Square]) -> tuple[Square, ...]:
    """A path from `start` that lands once on each other square and stops on one of `ends`.

    An early mistake takes very long to undo, so the search aims at each end in turn, with more
    patience in each round. It drops an end only after trying every path to it. Its dice are
    seeded and it reads no clock, so a case that finishes in the tests finishes everywhere.
    """
    others = squares - {start}
    last_colour = (colour(start) + len(others)) % 2
    hopes = sorted(end for end in ends & others if colour(end) == last_colour)
    dice = random.Random(0)
    patience = 2 * len(others)
    while hopes:
        for end in hopes.copy():
            attempt = _Attempt(start, others, end, patience, dice)
            if attempt.extend(start):
                return tuple(attempt.path)
            if attempt.patience > 0:
                hopes.remove(end)
        patience += math.ceil(patience / 4)
    raise LookupError(f"No path from {start} covers these {len(squares)} squares.")


class _Attempt:
    """A search for a path to `end`, which stops after `patience` jumps."""

    def __init__(
        self, start: Square, others: set[Square], end: Square, patience: int, dice: random.Random
    ) -> None:
        self.path = [start]
        self.free = set(others)
        self.end = end
        self.patience = patience
        self.near = {square: jumps(square) & others for square in [start, *others]}
        # A square's exits are its free neighbours. The end has one more: the knight stops there.
        self.exits = {square: len(self.near[square]) + (square == end) for square in others}
        # Squares far from the end go first, so that the knight finishes where it should.
        self.rank = {
            square: 3 * dice.random() - abs(square[0] - end[0]) - abs(square[1] - end[1])
            for square in sorted(others)
        }

    def choices(self, here: Square) -> list[Square]:
        """The jumps worth trying: fewest exits first, which is Warnsdorff's rule."""
        near = self.near[here] & self.free
        # Once the knight is gone, a square needs two exits: one to come by and one to leave by.
        urgent = [square for square in near if self.exits[square] < 2]
        if len(urgent) > 1:
            return []
        choices = [s for s in urgent or near if s != self.end or len(self.free) == 1]
        return sorted(choices, key=lambda square: (self.exits[square], self.rank[square]))

    def extend(self, here: Square) -> bool:
        """Try to finish the path from `here`; on failure, leave it as it was."""
        for there in self.choices(here):
            if self.patience == 0:
                return False
            self.patience -= 1
            self.path.append(there)
            self.free.remove(there)
            for square in self.near[there]:
                self.exits[square] -= 1
            if not self.free or self.extend(there):
                return True
            for square in self.near[there]:
                self.exits[square] += 1
            self.free.add(there)
            self.path.pop()
        return False
