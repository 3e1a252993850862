"""Where a maze's lines go. Every picture draws these: SVG, PDF, PNG, a sketch and the panel.

(0, 0) is the top left of the box round the cells. Neighbours are about 1 apart.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._graph import number_of, padded
from maze_generator.mazes._grid import Mask, Position, Walls, to_wall_lines, true_cells, true_runs
from maze_generator.mazes._shapes.shape import Ints, Points, Shape

Point = tuple[float, float]
Stroke = tuple[float, float, float, float]  # x1, y1, x2, y2

_DECIMALS = 3
_BATCH = 50_000  # sides at a time, to spare memory


class Drawing:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.width: float = shape.cols
        self.height: float = shape.rows
        self._origin = np.zeros(2)
        if not shape.is_rectangle:
            points = self._strokes(*self._sides_in(shape.border))[0].reshape(-1, 2)
            self._origin = points.min(axis=0)
            self.width, self.height = np.ptp(points, axis=0).round(_DECIMALS).tolist()

    def centres(self, cells: Sequence[Position]) -> list[Point]:
        return _pairs(self._placed(self.shape.centre(*_columns(cells))))

    def centre(self, cell: Position) -> Point:
        x, y = self._all_centres[cell[1], cell[0]].tolist()
        return x, y

    def outlines(self, cells: Sequence[Position]) -> list[list[Point]]:
        """The corners of each cell, clockwise. An arc has several."""
        sides = self.shape.sides
        col, row = (each.repeat(sides) for each in _columns(cells))
        strokes, owners = self._strokes(col, row, np.arange(len(col)) % sides)
        points = _pairs(strokes[:, :2])
        bounds = np.searchsorted(owners, np.arange(len(cells) + 1) * sides).tolist()
        return [points[first:last] for first, last in pairwise(bounds)]

    def side(self, cell: Position, side: int) -> list[Stroke]:
        return list(map(tuple, self._strokes(*_columns([cell]), np.array([side]))[0].tolist()))

    def walls(self, walls: Walls | bytes, ends: Sequence[Position] = ()) -> Iterator[Stroke]:
        """Each wall once. Those of `ends` that touch the border get a door; the start is first."""
        shape = self.shape
        walls = np.frombuffer(walls, np.uint8).reshape(shape.rows, shape.cols)
        if shape.is_rectangle:
            yield from _unbroken_walls(walls, ends)
            return
        walls = walls | shape.border
        for cell in ends:
            walls[cell[::-1]] &= shape.closed - self._door(cell)
        col, row, side = self._sides_in(walls)
        here = number_of(col, row, shape.cols)
        there = shape.beyond(here, side)
        kept = np.flatnonzero((there > here) | ~padded(shape.cells, False)[there])
        for batch in np.array_split(kept, 1 + len(kept) // _BATCH):
            yield from map(tuple, self._strokes(col[batch], row[batch], side[batch])[0].tolist())

    def path(self, cells: Sequence[Position]) -> list[Point]:
        """A line through the cells and their doors: its two ends, and the points where it bends."""
        shape, (col, row) = self.shape, _columns(cells)
        points = shape.centre(col, row)
        if shape.name == "circle":  # a straight line between two centres could graze a wall
            numbers = number_of(col, row, shape.cols)
            sides = shape.sides_between(numbers[:-1], numbers[1:])
            doors = np.where(
                sides[:, None] < 0, points[1:], shape.along(col[:-1], row[:-1], sides, 0.5)
            )
            points = np.insert(points, np.arange(1, len(points)), doors, axis=0)
        bends = np.flatnonzero((abs(np.diff(points, 2, axis=0)) > 1e-6).any(axis=1)) + 1
        return _pairs(self._placed(points[np.r_[0, bends, -1]]))

    def cell_at(self, x: float, y: float) -> Position | None:
        near = true_cells((abs(self._all_centres - (x, y)) < 1.1).all(axis=2) & self.shape.cells)
        for (col, row), corners in zip(near, self.outlines(near), strict=True):
            edges = zip(corners, [*corners[1:], corners[0]], strict=True)
            crossings = sum(  # of a line from the point to the right
                (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in edges
            )
            if crossings % 2:
                return col, row
        return None

    @cached_property
    def _all_centres(self) -> Points:
        """[row, col]"""
        row, col = np.indices(self.shape.cells.shape).reshape(2, -1)
        return self._placed(self.shape.centre(col, row)).reshape(*self.shape.cells.shape, 2)

    def _door(self, cell: Position) -> int:
        """The bit of the cell's outer wall that faces furthest from the middle, or 0."""
        shape = self.shape
        side = np.flatnonzero(shape.border[cell[::-1]] >> np.arange(shape.sides) & 1)
        col, row = _columns([cell] * len(side))
        centre = shape.centre(col, row)
        outwards = self._placed(centre) - (self.width / 2, self.height / 2)
        facing = ((shape.along(col, row, side, 0.5) - centre) * outwards).sum(axis=1).round(6)
        choices = zip(facing, side, shape.strokes_needed(col, row, side), strict=True)
        return max(((each, 1 << int(x)) for each, x, exists in choices if exists), default=(0, 0))[
            1
        ]

    def _sides_in(self, walls: Walls) -> tuple[Ints, Ints, Ints]:
        """The column, the row and the side of each wall that a cell has."""
        bits = np.unpackbits(walls[..., None], axis=2, count=self.shape.sides, bitorder="little")
        row, col, side = np.nonzero(bits & self.shape.cells[..., None])
        return col, row, side

    def _strokes(self, col: Ints, row: Ints, side: Ints) -> tuple[NDArray[np.float64], Ints]:
        """The strokes of these sides, and for each the index of its side."""
        counts = self.shape.strokes_needed(col, row, side)
        owners = np.arange(len(counts)).repeat(counts)
        ranks = np.arange(len(owners)) - (counts.cumsum() - counts)[owners]
        place = col[owners], row[owners], side[owners]
        ends = [self.shape.along(*place, (ranks + end) / counts[owners]) for end in (0, 1)]
        return np.hstack([self._placed(points) for points in ends]), owners

    def _placed(self, points: Points) -> Points:
        return (points - self._origin).round(_DECIMALS) + 0.0  # adding 0 turns -0.0 into 0.0


def block_rows(solid: Mask) -> Iterator[tuple[int, int, int]]:
    """Each run of blocks: its row, its first column, and the column after its last."""
    for row, blocks in enumerate(solid):
        yield from ((row, *run) for run in true_runs(blocks))


def _columns(cells: Sequence[Position]) -> tuple[Ints, Ints]:
    col, row = np.fromiter(chain.from_iterable(cells), int).reshape(-1, 2).T
    return col, row


def _pairs(points: Points) -> list[Point]:
    return list(zip(*points.T.tolist(), strict=True))


def _unbroken_walls(walls: Walls, ends: Sequence[Position]) -> Iterator[Stroke]:
    """In a rectangle of squares, walls that follow one another make one stroke."""
    (rows, cols), (horizontal, vertical) = walls.shape, to_wall_lines(walls)
    for col, row in ends:
        if row in (0, rows - 1):
            at_top = row == 0 and (rows > 1 or (col, row) == ends[0])
            horizontal[0 if at_top else -1, col] = False
        elif col in (0, cols - 1):
            vertical[row, 0 if col == 0 else -1] = False
    for row, line in enumerate(horizontal):
        yield from ((begin, row, end, row) for begin, end in true_runs(line))
    for col, line in enumerate(vertical.T):
        yield from ((col, begin, col, end) for begin, end in true_runs(line))
