"""Find a knight's path through a small set of squares, by backtracking."""

import math
import random

from maze_generator.knight._board import Square, colour, jumps
from maze_generator.messages import say


def find_path(start: Square, squares: set[Square], ends: set[Square]) -> tuple[Square, ...]:
    """A path from `start` that lands once on each other square and stops on one of `ends`.

    An early mistake takes very long to undo, so the search aims at each end in turn, with more
    jumps in each round. It drops an end only after trying every path to it. Its random numbers
    are seeded and it reads no clock, so a case that finishes in the tests finishes everywhere.
    """
    others = squares - {start}
    last_colour = (colour(start) + len(others)) % 2
    candidates = sorted(end for end in ends & others if colour(end) == last_colour)
    rng = random.Random(0)
    max_jumps = 2 * len(others)
    while candidates:
        for end in candidates.copy():
            attempt = _Attempt(start, others, end, max_jumps, rng)
            if attempt.extend(start):
                return tuple(attempt.path)
            if attempt.jumps_left > 0:
                candidates.remove(end)
        max_jumps += math.ceil(max_jumps / 4)
    raise LookupError(say("no-covering-path", start=start, squares=len(squares)))


class _Attempt:
    """A search for a path to `end`, which stops after `max_jumps` jumps."""

    def __init__(
        self, start: Square, others: set[Square], end: Square, max_jumps: int, rng: random.Random
    ) -> None:
        self.path = [start]
        self.free = set(others)
        self.end = end
        self.jumps_left = max_jumps
        self.neighbours = {square: jumps(square) & others for square in [start, *others]}
        # A square's exits are its free neighbours. The end has one more: the knight stops there.
        self.exits = {square: len(self.neighbours[square]) + (square == end) for square in others}
        # Squares far from the end go first, so that the knight finishes where it should.
        self.tie_break = {
            square: 3 * rng.random() - abs(square[0] - end[0]) - abs(square[1] - end[1])
            for square in sorted(others)
        }

    def choices(self, here: Square) -> list[Square]:
        """The jumps worth trying: fewest exits first, which is Warnsdorff's rule."""
        neighbours = self.neighbours[here] & self.free
        # Once the knight is gone, a square needs two exits: one to come by and one to leave by.
        forced = [square for square in neighbours if self.exits[square] < 2]
        if len(forced) > 1:
            return []
        choices = [s for s in forced or neighbours if s != self.end or len(self.free) == 1]
        return sorted(choices, key=lambda square: (self.exits[square], self.tie_break[square]))

    def extend(self, here: Square) -> bool:
        """Try to finish the path from `here`; on failure, leave it as it was."""
        for there in self.choices(here):
            if self.jumps_left == 0:
                return False
            self.jumps_left -= 1
            self.path.append(there)
            self.free.remove(there)
            for square in self.neighbours[there]:
                self.exits[square] -= 1
            if not self.free or self.extend(there):
                return True
            for square in self.neighbours[there]:
                self.exits[square] += 1
            self.free.add(there)
            self.path.pop()
        return False
