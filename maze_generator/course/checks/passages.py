"""Note the order in which passages open, however many open in a frame and whatever opens them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from maze_generator.course.checks.grid import Grid, Passage, Spot


class _Walls(list[Any]):
    """A cell's `walls`, which tells when it changes."""

    def __init__(self, walls: Iterable[Any], on_change: Callable[[], None]) -> None:
        super().__init__(walls)
        self._on_change = on_change

    def __setitem__(self, where: Any, value: Any) -> None:
        super().__setitem__(where, value)
        self._on_change()

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)  # a copy, or a pickle, is a plain list


def watch(grid: Grid) -> dict[Passage, None]:
    """An ordered set that will gain each passage when either of its two faces falls."""
    opened: dict[Passage, None] = {}
    spots = {id(cell): spot for spot, cell in grid.cells.items()}
    kind = type(grid.cells[0, 0])
    plain_set: Any = kind.__setattr__

    def note(spot: Spot) -> None:
        for side, other in grid.around(spot):
            if not grid.has_wall(spot, side):
                opened[min(spot, other), max(spot, other)] = None

    def set_attribute(cell: Any, name: str, value: Any) -> None:
        spot = spots.get(id(cell)) if name == "walls" else None
        if spot and isinstance(value, list):
            value = _Walls(value, partial(note, spot))
        plain_set(cell, name, value)
        if spot:
            note(spot)

    kind.__setattr__ = set_attribute  # type: ignore[assignment]
    for cell in grid.cells.values():
        cell.walls = cell.walls
    return opened
