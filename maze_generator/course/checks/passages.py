"""Record the order in which passages open, however many open in a frame and whatever opens them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from maze_generator.course.checks.grid import Grid, Passage, Position


class _ObservedWalls(list[Any]):
    """A cell's `walls`, which calls `on_change` after each assignment."""

    def __init__(self, walls: Iterable[Any], on_change: Callable[[], None]) -> None:
        super().__init__(walls)
        self._on_change = on_change

    def __setitem__(self, where: Any, value: Any) -> None:
        super().__setitem__(where, value)
        self._on_change()

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)  # a copy, or a pickle, is a plain list


def record_passages(grid: Grid, frame: Callable[[], int]) -> dict[Passage, int]:
    """It will gain each passage, with its frame, when either of its cells removes the wall."""
    opened: dict[Passage, int] = {}
    positions = {id(cell): position for position, cell in grid.cells.items()}
    kind = type(grid.cells[0, 0])
    plain_set: Any = kind.__setattr__

    def record(position: Position) -> None:
        for side, other in grid.around(position):
            if not grid.has_wall(position, side):
                opened.setdefault((min(position, other), max(position, other)), frame())

    def set_attribute(cell: Any, name: str, value: Any) -> None:
        position = positions.get(id(cell)) if name == "walls" else None
        if position and isinstance(value, list):
            value = _ObservedWalls(value, partial(record, position))
        plain_set(cell, name, value)
        if position:
            record(position)

    kind.__setattr__ = set_attribute  # type: ignore[assignment]
    for cell in grid.cells.values():
        cell.walls = cell.walls
    return opened
