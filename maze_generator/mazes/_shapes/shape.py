"""`Shape`: which cells a maze has, which of them touch, and where they are drawn.

A cell is known by its column and its row in every shape. Methods take arrays of both, so that
they answer for many cells at once. In a drawing, the centres of two neighbours are about 1 apart.
"""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._graph import (
    OUTSIDE,
    WALLED,
    Graph,
    number_of,
    padded,
    position_of,
    unpadded,
)
from maze_generator.mazes._grid import Mask, Position, Walls
from maze_generator.mazes._wavefront import true_distances
from maze_generator.messages import say

Ints = Any  # an array of whole numbers
Points = NDArray[np.float64]  # the last axis is x, y

_KEPT_DISTANCES = 16


class Shape(ABC):
    """A tiling, or the part of it that `mask` keeps. A shape never changes."""

    name: ClassVar[str]
    sides: ClassVar[int]  # the most that a cell has. They are numbered clockwise

    def __init__(self, cols: int, rows: int, mask: Mask | None = None) -> None:
        self.size = cols, rows  # as asked for
        self.cols, self.rows = cols, rows  # of the table of cells, which in a circle is not that
        self.mask = mask
        self._distances_to: dict[Position, NDArray[np.int32]] = {}

    # What each tiling says of itself.

    @abstractmethod
    def across(self, col: Ints, row: Ints, side: int) -> tuple[Ints, Ints, Any]:
        """The column and the row beyond a side, in the tiling or not, and its number from there."""

    @abstractmethod
    def centre(self, col: Ints, row: Ints) -> Points: ...

    @abstractmethod
    def along(self, col: Ints, row: Ints, side: Ints, share: Any) -> Points:
        """A point of a side: `share` goes from 0 to 1, clockwise round the cell."""

    def strokes_needed(self, col: Ints, row: Ints, side: Ints) -> Ints:
        """How many straight strokes draw a side: more if it is curved, and 0 if there is none."""
        return np.ones(len(col), int)

    @property
    def tiles(self) -> Mask:
        """[row, col]: the places that have a cell, if there is no mask."""
        return np.broadcast_to(True, (self.rows, self.cols))

    def _usual_ends(self) -> tuple[Position, Position]:
        return (0, 0), (self.cols - 1, self.rows - 1)

    # The cells, and their neighbours.

    @property
    def is_rectangle(self) -> bool:
        """Whether it is a whole rectangle of squares, which is all that some formats hold."""
        return self.name == "square" and self.mask is None

    @cached_property
    def cells(self) -> Mask:
        """[row, col]: the places that have a cell."""
        return self.tiles if self.mask is None else self.mask

    @property
    def closed(self) -> int:
        """The sum of all the walls of a cell."""
        return (1 << self.sides) - 1

    def has(self, cell: Position) -> bool:
        col, row = cell
        return 0 <= col < self.cols and 0 <= row < self.rows and self.cells.item(row, col)

    def in_words(self) -> str:
        """Its size, and its cells if they are not squares."""
        return say(f"size-of-{self.name}", cols=self.size[0], rows=self.size[1])

    def masked(self, mask: Mask) -> "Shape":
        return self if np.array_equal(mask, self.tiles) else type(self)(*self.size, mask)

    @cached_property
    def ends(self) -> tuple[Position, Position]:
        """A new maze's start and goal. In a mask, the cells furthest up left and down right."""
        if self.mask is None:
            return self._usual_ends()
        row, col = np.nonzero(self.mask)
        slant = self.centre(col, row).sum(axis=1).round(6)  # rounded, so that ties are true ties
        first, last = slant.argmin(), slant.argmax()
        return (int(col[first]), int(row[first])), (int(col[last]), int(row[last]))

    @cached_property
    def graph(self) -> Graph:
        count = self.cols * self.rows if self.is_rectangle else int(self.cells.sum())
        start, goal = (number_of(*end, self.cols) for end in self.ends)
        return Graph(*self._tables(), self.sides, self.cols, self.rows, count, start, goal)

    def _tables(self) -> tuple[Any, Any, int]:
        """The graph's offsets, backs and step. Past the tiling's edge is cell 0, an OUTSIDE one."""
        row, col = np.nonzero(self.tiles)
        here, is_tile = number_of(col, row, self.cols), padded(self.tiles, False)
        offsets = np.zeros((len(is_tile), self.sides), np.int32)
        backs = np.zeros(offsets.shape, np.uint8)
        for side in range(self.sides):
            other_col, other_row, back = self.across(col, row, side)
            there = number_of(other_col, other_row, self.cols).clip(0, len(is_tile) - 1)
            offsets[here, side], backs[here, side] = there * is_tile[there] - here, 1 << back
        return offsets.ravel(), backs.ravel(), self.sides

    def beyond(self, numbers: Ints, side: Any) -> Ints:
        """The number of the cell beyond a side, for cells given by their numbers."""
        return numbers + self.graph.offsets[numbers * self.graph.step + side]

    def around(self, cell: Position) -> list[Position]:
        """What is beyond each side of one cell. It may be a place that has no cell."""
        graph, here = self.graph, number_of(*cell, self.cols)
        offsets = graph.offsets[here * graph.step :][: self.sides].tolist()
        return [position_of(here + offset, self.cols) for offset in offsets]

    def sides_between(self, numbers: Ints, others: Ints) -> Ints:
        """The side by which each cell touches the other, or -1."""
        sides = np.full(len(numbers), -1, np.int8)
        for side in range(self.sides):
            sides[self.beyond(numbers, side) == others] = side
        return sides

    # Walls.

    def walled(self) -> Walls:
        """The algorithms' buffer, with every wall standing."""
        walls = padded(np.full((self.rows, self.cols), WALLED, np.uint8), OUTSIDE)
        if not self.is_rectangle:
            unpadded(walls, self.cols)[~self.cells] = OUTSIDE
        return walls

    def laid_out(self, walls: Walls) -> Walls:
        """A maze's walls as the algorithms' buffer."""
        return padded(self.checked(walls) | (WALLED - self.closed), OUTSIDE)

    @cached_property
    def border(self) -> Walls:
        """[row, col]: the sum of the sides that have no cell beyond, and so always a wall."""
        row, col = np.nonzero(self.cells)
        here, is_cell = number_of(col, row, self.cols), padded(self.cells, False)
        border = np.full(self.cells.shape, self.closed, np.uint8)
        border[row, col] = sum(~is_cell[self.beyond(here, x)] << x for x in range(self.sides))
        return border

    def checked(self, walls: NDArray[Any]) -> Walls:
        """A copy of `walls` with a closed border. Raises if neighbours disagree about a wall."""
        if walls.min() < 0 or walls.max() > self.closed:
            raise ValueError(say("walls-out-of-shape", most=self.closed, sides=self.sides))
        copy: Walls = walls.astype(np.uint8) | self.border
        flat = padded(copy, OUTSIDE)
        for side in range(self.sides):
            here = np.flatnonzero(flat & 1 << side == 0)
            there = self.beyond(here, side)
            shut = flat[there] & self.graph.backs[here * self.graph.step + side] != 0
            if shut.any():
                cell, other = (position_of(int(x[shut][0]), self.cols) for x in (here, there))
                raise ValueError(say("wall-on-one-side", cell=cell, other=other))
        return copy

    # Distances, as if there were no walls and no mask.

    def distances(self, goals: tuple[Position, ...]) -> NDArray[np.int32]:
        """The moves from each cell, by its number, to the nearest goal."""
        whole = self if self.mask is None else type(self)(*self.size)
        numbers = [number_of(*goal, self.cols) for goal in goals]
        return true_distances(padded(whole.border, OUTSIDE), whole.graph, numbers, until=0)

    def distance(self, cell: Position, goal: Position) -> int:
        known = self._distances_to
        if (table := known.get(goal)) is None:
            if len(known) >= _KEPT_DISTANCES:
                known.clear()
            table = known[goal] = self.distances((goal,))
        return int(table[number_of(*cell, self.cols)])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Shape):
            return NotImplemented
        if (self.name, self.cols, self.rows) != (other.name, other.cols, other.rows):
            return False
        return self.mask is other.mask or np.array_equal(self.cells, other.cells)
