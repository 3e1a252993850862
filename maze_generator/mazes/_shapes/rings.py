"""A disc of rings round one cell. A row is a ring, and columns go clockwise from the top."""

from functools import cached_property
from typing import Any

import numpy as np

from maze_generator.mazes._grid import Mask, Position
from maze_generator.mazes._shapes.shape import Ints, Points, Shape

# The sides of a cell in a ring. The middle cell has six, one for each cell of ring 1.
_OUT, _SECOND_OUT, _NEXT, _IN, _PREVIOUS = range(5)
_SAG = 0.01  # how far a straight stroke may be from its arc


class Rings(Shape):
    """The largest disc that is `cols` by `rows`. Ring r goes from the radius r to r + 1."""

    name, sides = "circle", 6

    def __init__(self, cols: int, rows: int, mask: Mask | None = None) -> None:
        super().__init__(cols, rows, mask)
        counts = [1, 6]
        self.rows = (min(cols, rows) + 1) // 2
        for ring in range(2, self.rows):  # cells are cut in two before they get 1.6 wide
            counts.append(counts[-1] * (2 if counts[-1] <= 4 * ring else 1))
        self._counts = np.array(counts[: self.rows])
        self.cols = counts[self.rows - 1]
        # How many cells each has beyond it. The last ring's is one: it has a single outer wall.
        self._splits = np.append(self._counts[1:] // self._counts[:-1], 1)
        self._splits[0] = 6

    @cached_property
    def tiles(self) -> Mask:
        return np.arange(self.cols) < self._counts[:, None]

    def _usual_ends(self) -> tuple[Position, Position]:
        return (0, self.rows - 1), (0, 0)

    def across(self, col: Ints, row: Ints, side: int) -> tuple[Ints, Ints, Any]:
        count, split, inner_split = self._counts[row], self._splits[row], self._splits[row - 1]
        sideways = {
            _NEXT: ((col + 1) % count, row, _PREVIOUS),
            _IN: (col // inner_split, row - 1, col % inner_split),
            _PREVIOUS: ((col - 1) % count, row, _NEXT),
        }.get(side, (0, -1, 0))
        outwards = col * split + side, row + 1, _IN
        col, row, back = (
            np.where(side < split, *each) for each in zip(outwards, sideways, strict=True)
        )
        return col, row, back

    def centre(self, col: Ints, row: Ints) -> Points:
        return self._point(row, col + 0.5, np.where(row > 0, row + 0.5, 0))

    def along(self, col: Ints, row: Ints, side: Ints, share: Any) -> Points:
        split = self._splits[row]
        cases = [side < split, side == _NEXT, side == _IN]
        turn = np.select(cases, [(side + share) / split, 1, 1 - share], 0)
        return self._point(row, col + turn, row + np.select(cases, [1, 1 - share, 0], share))

    def strokes_needed(self, col: Ints, row: Ints, side: Ints) -> Ints:
        split = self._splits[row]
        is_out, is_in = side < split, (side == _IN) & (row > 0)
        angle = 2 * np.pi / self._counts[row] / np.where(is_out, split, 1)
        for_arc = np.ceil(angle * np.sqrt((row + is_out) / (8 * _SAG))).astype(int)
        return np.where(is_out | is_in, for_arc, (side == _NEXT) | (side == _PREVIOUS))

    def _point(self, row: Ints, col: Any, radius: Any) -> Points:
        angle = 2 * np.pi * col / self._counts[row]
        return np.column_stack((radius * np.sin(angle), -radius * np.cos(angle)))
