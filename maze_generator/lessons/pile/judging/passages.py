"""Record the order in which passages open, by observing every change to the cells' `walls`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from maze_generator.lessons.pile.judging.grid import Grid, Passage, beside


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


class PassageRecorder:
    """Create it before setup(), which may already carve. Call `follow` once the grid exists."""

    def __init__(self, kind: type | None, frame: Callable[[], int]) -> None:
        self.opened: dict[Passage, int] = {}  # the frame in which either cell lost the wall
        self.walls_raised = 0
        self._frame = frame
        self._early: list[tuple[Any, int]] = []  # cells and sides, until there is a grid
        self._on_fall: Callable[[Any, int], None] = lambda *wall: self._early.append(wall)
        self._fallen: dict[int, set[int]] = {}  # sides, by the cell's id
        self._kind = kind
        if kind:
            self._observe(kind)

    def follow(self, grid: Grid) -> None:
        positions = {id(cell): position for position, cell in grid.cells.items()}

        def on_fall(cell: Any, side: int) -> None:
            if (a := positions.get(id(cell))) and (b := beside(a, side)) in grid.cells:
                self.opened.setdefault((min(a, b), max(a, b)), self._frame())

        self._on_fall = on_fall
        for wall in self._early:
            on_fall(*wall)
        if not (self._kind and isinstance(grid.cells[0, 0], self._kind)):
            self._observe(type(grid.cells[0, 0]))
        for cell in grid.cells.values():  # some may be older than this recorder
            if not isinstance(cell.walls, _ObservedWalls):
                cell.walls = cell.walls

    def _observe(self, kind: type) -> None:
        plain_set: Any = kind.__setattr__

        def set_attribute(cell: Any, name: str, value: Any) -> None:
            if name != "walls" or not isinstance(value, list | tuple):
                return plain_set(cell, name, value)  # type: ignore[no-any-return]
            if isinstance(value, list):
                value = _ObservedWalls(value, partial(self._record, cell))
            plain_set(cell, name, value)
            return self._record(cell)

        kind.__setattr__ = set_attribute  # type: ignore[assignment]

    def _record(self, cell: Any) -> None:
        before = self._fallen.get(id(cell), set())
        now = {side for side, stands in enumerate(cell.walls[:4]) if not stands}
        self._fallen[id(cell)] = now
        self.walls_raised += len(before - now)
        for side in sorted(now - before):
            self._on_fall(cell, side)
