"""Shuffle the neighbours that `checkVoisin` and `voisinage` return.

A search that always takes the first neighbour snakes through the whole grid and meets no dead end,
so a bug in its backtracking would stay hidden.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any

from maze_generator.lessons.pile.judging.spies import wrap_all


def shuffle_neighbours(owners: Sequence[object], seed: int) -> None:
    """Shuffle for this run. The order is stable, as a sketch may ask twice for the same cells."""
    ranks: dict[object, float] = defaultdict(random.Random(seed).random)

    def rank(neighbour: Any) -> float:
        """`neighbour` is an index, or a cell."""
        return ranks[neighbour if isinstance(neighbour, int) else id(neighbour)]

    def shuffling(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*arguments: Any, **named: Any) -> Any:
            found = function(*arguments, **named)
            if type(found) in (list, tuple):
                return type(found)(sorted(found, key=rank))
            return iter(sorted(found, key=rank)) if isinstance(found, Iterator) else found

        return call

    for name in ("checkVoisin", "voisinage"):
        wrap_all(name, owners, shuffling)
