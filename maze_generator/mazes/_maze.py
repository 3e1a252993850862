"""The `Maze` class: a shape, walls, a start and goals. Solving a maze does not change it."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from maze_generator._arguments import WrongTypeError, as_int
from maze_generator.mazes import _ascii_art, _sketching
from maze_generator.mazes._drawing import Drawing
from maze_generator.mazes._grid import (
    Mask,
    Position,
    Walls,
    check_size,
    checked_copy,
    first_true,
    from_wall_lines,
    true_cells,
)
from maze_generator.mazes._shapes import Shape
from maze_generator.mazes._shapes.polygons import Squares
from maze_generator.messages import say

Goals = Position | Iterable[Position]


class Maze:
    """Cells with walls between them, and a wall all round. `generate` gives other shapes.

    `walls` is an array [row, col] of sums: top 1, right 2, bottom 4, left 8. It is copied.
    Unless told otherwise, the maze runs from the top left to the bottom right.
    """

    def __init__(
        self, walls: ArrayLike, start: Position | None = None, goals: Goals | None = None
    ) -> None:
        try:
            table = np.asarray(walls)
        except ValueError:  # rows of several lengths
            raise WrongTypeError(say("walls-not-a-table")) from None
        if table.ndim != 2 or table.dtype.kind not in "iu":
            raise WrongTypeError(say("walls-not-a-table"))
        check_size(table.shape[1], table.shape[0])
        self._begin(Squares(table.shape[1], table.shape[0]), checked_copy(table))
        if start is not None:
            self.start = start
        if goals is not None:
            self.goals = goals

    def _begin(self, shape: Shape, walls: Walls) -> None:
        self._shape, self._walls = shape, walls
        self._solid: Mask | None = None
        self._is_scan = False  # its cells are the pixels of a large scan or photo
        self._start = shape.ends[0]
        self._goals: tuple[Position, ...] = shape.ends[1:]
        # What `generate` needs to make this maze again. A maze from elsewhere has no seed.
        self.algorithm: str | None = None
        self.seed: int | None = None
        self.braid = 0.0
        self.level: int | None = None

    @classmethod
    def _of_shape(cls, shape: Shape, walls: Walls) -> "Maze":
        """`walls` must be sound, and is not copied."""
        maze = cls.__new__(cls)
        maze._begin(shape, walls)
        return maze

    @classmethod
    def from_grid(cls, grid: Iterable[Any]) -> "Maze":
        """Convert the course's `grid`: Cells with a column `i`, a row `j` and four `walls`."""
        i, j = say("field-of-a-cell", field="i"), say("field-of-a-cell", field="j")
        try:
            cells = [(as_int(cell.i, i), as_int(cell.j, j), list(cell.walls)) for cell in grid]
        except WrongTypeError:
            raise
        except (AttributeError, TypeError) as error:
            raise WrongTypeError(say("grid-not-cells", error=error)) from None
        if not cells:
            raise ValueError(say("grid-empty"))
        places = {(col, row) for col, row, _ in cells}
        cols, rows = (max(axis) + 1 for axis in zip(*places, strict=True))
        if not len(cells) == len(places) == cols * rows or min(map(min, places)) < 0:
            raise ValueError(say("grid-incomplete", cols=cols, rows=rows))
        walls = np.zeros((rows, cols), np.uint8)
        for col, row, sides in cells:
            if len(sides) != 4:
                raise ValueError(say("grid-wall-count", cell=(col, row), walls=len(sides)))
            walls[row, col] = sum(1 << side for side in range(4) if sides[side])
        return cls(walls)

    @classmethod
    def _from_blocks(cls, solid: Mask) -> "Maze":
        """A maze whose walls are whole cells, running from the first free cell to the last."""
        if solid.all():
            raise ValueError(say("all-wall"))
        padded = np.pad(solid, 1, constant_values=True)
        horizontal = padded[:-1, 1:-1] | padded[1:, 1:-1]
        vertical = padded[1:-1, :-1] | padded[1:-1, 1:]
        maze = cls(from_wall_lines(horizontal, vertical))
        maze._solid = solid
        maze.start = first_true(~solid)
        from_right, from_bottom = first_true(~solid[::-1, ::-1])
        maze.goals = (maze.cols - 1 - from_right, maze.rows - 1 - from_bottom)
        return maze

    @property
    def shape(self) -> str:
        """The form of its cells: one of SHAPES."""
        return self._shape.name

    @property
    def walls(self) -> Walls:
        """A uint8 array [row, col], with a bit for each side: top 1, right 2... in a square."""
        return self._walls

    @property
    def solid(self) -> Mask | None:
        """In a maze made of blocks or pixels, an array [row, col], true for a block. Else None."""
        return self._solid

    @property
    def cols(self) -> int:
        return self._shape.cols

    @property
    def rows(self) -> int:
        return self._shape.rows

    @property
    def start(self) -> Position:
        return self._start

    @start.setter
    def start(self, cell: Position) -> None:
        self._start = self._checked_floor_cell(cell, "the-start")

    @property
    def goals(self) -> tuple[Position, ...]:
        """The cells to reach, in reading order. Set it to one position or to several."""
        return self._goals

    @goals.setter
    def goals(self, cells: Goals) -> None:
        if isinstance(cells, str) or not isinstance(cells, Iterable):
            raise WrongTypeError(say("not-a-position", name=say("the-goal"), cell=cells))
        listed: list[Any] = list(cells)
        if not listed:
            raise ValueError(say("no-goal"))
        if isinstance(listed[0], Integral):
            listed = [tuple(listed)]
        goals = {self._checked_floor_cell(cell, "the-goal") for cell in listed}
        self._goals = tuple(sorted(goals, key=lambda cell: cell[::-1]))

    def neighbours(self, cell: Position) -> list[Position]:
        """The cells one move away from `cell`, clockwise."""
        col, row = self._checked_cell(cell, "the-cell")
        walls, around = self._walls.item(row, col), self._shape.around((col, row))
        return [other for side, other in enumerate(around) if not walls >> side & 1]

    def graph(self) -> dict[Position, list[Position]]:
        """Each cell that is not a block, row after row, with its `neighbours`. It is a copy."""
        cells = true_cells(self._shape.cells if self._solid is None else ~self._solid)
        return {cell: self.neighbours(cell) for cell in cells}

    def distance(self, cell: Position, other: Position) -> int:
        """The fewest moves between two cells if nothing were in the way."""
        return self._shape.distance(*(self._checked_cell(x, "the-cell") for x in (cell, other)))

    def toggle_wall(self, cell: Position, other: Position) -> None:
        """Remove the wall between two cells that touch, or build it if there is none."""
        cell, other = (self._checked_cell(each, "the-cell") for each in (cell, other))
        if other not in self._shape.around(cell):
            raise ValueError(say("cells-do-not-touch", cell=cell, other=other))
        if self._solid is not None:
            raise ValueError(say("no-thin-walls"))
        for here, there in ((cell, other), (other, cell)):
            self._walls[here[::-1]] ^= 1 << self._shape.around(here).index(there)
        self.seed = self.level = None  # they no longer give this maze

    def draw(
        self,
        x: float | None = None,
        y: float | None = None,
        width: float | None = None,
        height: float | None = None,
        *,
        path: Sequence[Position] = (),
        fills: Mapping[Position, Any] = {},
        colours: Mapping[str, Any] = {},
        largest: float | None = None,
    ) -> _sketching.View:
        """In a sketch, draw the maze in this box, or else in the whole window.

        `path` is a list of cells to join, and `fills` gives some cells a colour. `colours` replaces
        those of "floor", "wall", "path", "start" and "goal". `largest` limits a cell, in pixels.
        The result tells where each cell is, and which one is at a point.
        """
        path = self._checked_cells(path)
        self._checked_cells(fills)
        names = sys._getframe(1).f_builtins  # a sketch has Processing's names among its own
        return _sketching.draw(self, names, (x, y, width, height), path, fills, colours, largest)

    @cached_property
    def _drawing(self) -> Drawing:
        return Drawing(self._shape)

    def _checked_cell(self, cell: Any, role: str) -> Position:
        """`cell` as a position in the maze. `role` is the message key that names it in an error."""
        match cell:
            case (col, row) if type(col) is type(row) is int and self._shape.has((col, row)):
                return col, row  # the usual case, several times quicker than what follows
        try:
            col, row = (as_int(number, role) for number in cell)
        except (TypeError, ValueError):
            raise WrongTypeError(say("not-a-position", name=say(role), cell=cell)) from None
        if not (0 <= col < self.cols and 0 <= row < self.rows):
            last = self.cols - 1, self.rows - 1
            raise ValueError(say("outside-the-maze", name=say(role), cell=(col, row), last=last))
        if not self._shape.has((col, row)):
            raise ValueError(say("not-in-the-shape", name=say(role), cell=(col, row)))
        return col, row

    def _checked_cells(self, cells: Iterable[Any]) -> list[Position]:
        if not isinstance(cells, Iterable):
            raise WrongTypeError(say("not-cells", kind=type(cells).__name__))
        return [self._checked_cell(cell, "the-cell") for cell in cells]

    def _checked_floor_cell(self, cell: Any, role: str) -> Position:
        col, row = self._checked_cell(cell, role)
        if self._solid is not None and self._solid[row, col]:
            raise ValueError(say("inside-a-wall", name=say(role), cell=(col, row)))
        return col, row

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        same_ends = (self.start, self.goals) == (other.start, other.goals)
        return same_ends and self._shape == other._shape and np.array_equal(self.walls, other.walls)

    def __repr__(self) -> str:
        return say("maze-repr", size=self._shape.in_words(), start=self.start, end=self.goals[0])

    def __str__(self) -> str:
        if not self._shape.is_rectangle:  # characters cannot draw it
            return repr(self)
        page = _ascii_art.draw(self.walls, self.solid, self.start, self.goals)
        return page.tobytes().decode("ascii").rstrip("\n")
