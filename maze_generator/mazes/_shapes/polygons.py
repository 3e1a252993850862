"""The three tilings by regular polygons: squares, hexagons and triangles."""

from abc import abstractmethod
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._graph import padded, unpadded
from maze_generator.mazes._grid import (
    BOTTOM,
    LEFT,
    MOVES,
    RIGHT,
    TOP,
    Position,
    Walls,
    checked_copy,
)
from maze_generator.mazes._shapes.shape import Ints, Points, Shape

_HALF_ROOT_3 = sqrt(3) / 2


class Polygons(Shape):
    """Side n goes from corner n to the next."""

    @abstractmethod
    def _corner(self, col: Ints, row: Ints, corner: Ints) -> Any:
        """Where a corner is from the cell's centre."""

    def along(self, col: Ints, row: Ints, side: Ints, share: Any) -> Points:
        first, last = self._corner(col, row, side), self._corner(col, row, (side + 1) % self.sides)
        point: Points = self.centre(col, row) + first + np.reshape(share, (-1, 1)) * (last - first)
        return point


class Squares(Polygons):
    """Sides: top, right, bottom, left. Mazes of millions of squares need no table of them."""

    name, sides = "square", 4
    _CORNERS = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])

    def across(self, col: Ints, row: Ints, side: int) -> tuple[Ints, Ints, Any]:
        return col + MOVES[side][0], row + MOVES[side][1], (side + 2) % 4

    def centre(self, col: Ints, row: Ints) -> Points:
        return np.column_stack((col + 0.5, row + 0.5))

    def _corner(self, col: Ints, row: Ints, corner: Ints) -> Any:
        return self._CORNERS[corner]

    def _tables(self) -> tuple[Any, Any, int]:
        offsets = [down * (self.cols + 1) + right for right, down in MOVES]
        return np.array(offsets, np.int32), np.array([BOTTOM, LEFT, TOP, RIGHT], np.uint8), 0

    def around(self, cell: Position) -> list[Position]:
        return [(cell[0] + right, cell[1] + down) for right, down in MOVES]

    def checked(self, walls: NDArray[Any]) -> Walls:
        return checked_copy(walls) if self.mask is None else super().checked(walls)

    def distances(self, goals: tuple[Position, ...]) -> NDArray[np.int32]:
        """Manhattan distances, however many goals there are."""
        across, down = np.arange(self.cols + 1, dtype=np.int32), np.arange(-1, self.rows + 1)
        if len(goals) == 1:
            col, row = goals[0]
            return np.add.outer(abs(down - row), abs(across - col), dtype=np.int32).ravel()
        far = np.broadcast_to(np.int32(self.cols + self.rows), (self.rows, self.cols))
        distance = padded(far, 0)
        table = unpadded(distance, self.cols)
        cols, rows = np.transpose(goals)
        table[rows, cols] = 0
        # Sweep in each of the four directions: a cell is at most 1 further than the one before it.
        for view in (table, table.T):
            ramp = np.arange(view.shape[1], dtype=np.int32)
            for sweep in (view, view[:, ::-1]):
                sweep -= ramp
                np.minimum.accumulate(sweep, axis=1, out=sweep)
                sweep += ramp
        return distance

    def distance(self, cell: Position, goal: Position) -> int:
        return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


class Hexagons(Polygons):
    """Side 0 is the upper right one. Odd rows are half a cell further to the right."""

    name, sides = "hex", 6
    _MOVES = (0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)  # from an even row
    _CORNERS = np.array([(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]) / (2, 2 * sqrt(3))

    def across(self, col: Ints, row: Ints, side: int) -> tuple[Ints, Ints, Any]:
        right, down = self._MOVES[side]
        return col + right + abs(down) * (row % 2), row + down, (side + 3) % 6

    def centre(self, col: Ints, row: Ints) -> Points:
        return np.column_stack((col + row % 2 / 2, row * _HALF_ROOT_3))

    def _corner(self, col: Ints, row: Ints, corner: Ints) -> Any:
        return self._CORNERS[corner]


class Triangles(Polygons):
    """A cell points up if col + row is even. Its sides are then right, bottom and left.

    The others are those turned upside down, so their sides are left, top and right.
    """

    name, sides = "triangle", 3
    _MOVES = (1, 0), (0, 1), (-1, 0)
    _CORNERS = np.array([(0, -1), (_HALF_ROOT_3, 0.5), (-_HALF_ROOT_3, 0.5)])

    def across(self, col: Ints, row: Ints, side: int) -> tuple[Ints, Ints, Any]:
        (right, down), sign = self._MOVES[side], _upright(col, row)
        return col + sign * right, row + sign * down, side

    def centre(self, col: Ints, row: Ints) -> Points:
        return np.column_stack((col * _HALF_ROOT_3, 1.5 * row + _upright(col, row) / 4))

    def _corner(self, col: Ints, row: Ints, corner: Ints) -> Any:
        return self._CORNERS[corner] * _upright(col, row)[:, None]


def _upright(col: Ints, row: Ints) -> Ints:
    """1 for a triangle that points up, and -1 for one that points down."""
    return 1 - 2 * ((col + row) % 2)
