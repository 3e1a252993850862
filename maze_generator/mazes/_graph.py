"""A maze as the algorithms see it: numbered cells, each with numbered sides that lead to others.

The cells lie in a flat buffer, padded all round with OUTSIDE, which spares any test for the edge.
Cell (col, row) has the number (row + 1) * (cols + 1) + col. It holds the sum of its walls, where
side n is the bit 1 << n. A side that it does not have counts as a wall.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._fast import Buffer, inlined
from maze_generator.mazes._random import MOST_SIDES, random_below
from maze_generator.mazes._steps import Record

WALLED = (1 << MOST_SIDES) - 1  # a cell with no way out
OUTSIDE = 2 * WALLED + 1  # it has every wall too


class Graph(NamedTuple):
    """Which cells touch. Side `side` of `cell` is the entry `cell * step + side` of both tables.

    `step` is `sides`, or 0 for squares: they are all alike, so they share their four entries.
    """

    offsets: Buffer  # what to add to the cell's number to cross that side
    backs: Buffer  # the bit of that same side in the cell beyond
    step: int
    sides: int
    cols: int
    rows: int
    cells: int  # how many are not OUTSIDE. They are all in one piece
    start: int  # the numbers of the two ends of a new maze
    goal: int


def number_of(col: Any, row: Any, cols: int) -> Any:
    """The number of a cell, or of each in two arrays."""
    return (row + 1) * (cols + 1) + col


def position_of(number: Any, cols: int) -> tuple[Any, Any]:
    row, col = divmod(number, cols + 1)
    return col, row - 1


def padded(table: NDArray[Any], padding: int) -> NDArray[Any]:
    """A table [row, col] as a flat buffer, by the cells' numbers."""
    buffer = np.full((table.shape[0] + 2) * (table.shape[1] + 1), padding, table.dtype)
    unpadded(buffer, table.shape[1])[:] = table
    return buffer


def unpadded(buffer: NDArray[Any], cols: int) -> NDArray[Any]:
    """A view of a flat buffer as a table [row, col]."""
    return buffer.reshape(-1, cols + 1)[1:-1, :-1]


@inlined
def first_cell(walls: Buffer, cell: int) -> int:
    """The first cell from `cell` on that is not OUTSIDE. The search goes round past the end."""
    while walls[cell] == OUTSIDE:
        cell = (cell + 1) % len(walls)
    return cell


@inlined
def random_cell(walls: Buffer, graph: Graph, rng: Buffer) -> int:
    cell = 0
    while walls[cell] == OUTSIDE:
        row = random_below(rng, graph.rows)
        cell = (row + 1) * (graph.cols + 1) + random_below(rng, graph.cols)
    return cell


@inlined
def sides_facing(walls: Buffer, cell: int, graph: Graph, value: int) -> int:
    """The sum of the sides of `cell` whose neighbour holds `value`."""
    if not graph.step:  # the loop below, written out: generators spend most of their time here
        stride = graph.cols + 1
        return (
            (1 if walls[cell - stride] == value else 0)
            + (2 if walls[cell + 1] == value else 0)
            + (4 if walls[cell + stride] == value else 0)
            + (8 if walls[cell - 1] == value else 0)
        )
    sides, offsets, first = 0, graph.offsets, cell * graph.step
    for side in range(graph.sides):
        if walls[cell + offsets[first + side]] == value:
            sides += 1 << side
    return sides


@inlined
def visited_sides(walls: Buffer, cell: int, graph: Graph) -> int:
    """The sides of `cell` whose neighbour is already part of the maze."""
    others = sides_facing(walls, cell, graph, WALLED) + sides_facing(walls, cell, graph, OUTSIDE)
    return (1 << graph.sides) - 1 - others


@inlined
def carve(walls: Buffer, cell: int, side: int, graph: Graph, record: Record) -> int:
    """Remove a standing wall from both of its cells, and return the cell beyond."""
    entry = cell * graph.step + side
    other: int = cell + graph.offsets[entry]
    walls[cell] -= 1 << side
    walls[other] -= graph.backs[entry]
    if record is not None:
        record("carve", cell, other, 0)
    return other


@inlined
def build(walls: Buffer, cell: int, side: int, graph: Graph, record: Record) -> None:
    entry = cell * graph.step + side
    other = cell + graph.offsets[entry]
    walls[cell] |= 1 << side
    walls[other] |= graph.backs[entry]
    if record is not None:
        record("build", cell, other, 0)
