"""Give a sketch its neighbours in another order.

A search that always takes the first one snakes through the whole grid, so it meets no dead end,
and a fault in its way back stays hidden.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any

from maze_generator.course.checks.spies import wrap_all


def shuffle_neighbours(owners: Sequence[object], seed: int) -> None:
    """For this run. A cell keeps its rank, as a sketch may ask twice for the same neighbours."""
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
