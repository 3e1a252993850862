"""The grid that generators work on: find a cell's neighbours, and carve or build a wall.

The grid is flat, and padded all round with OUTSIDE cells, which spares any test for the edge.
A row is `stride` = cols + 1 long, and cell (col, row) has the number (row + 1) * stride + col.
"""

from maze_generator.mazes._fast import Buffer, inlined
from maze_generator.mazes._grid import BOTTOM, CLOSED, LEFT, RIGHT, TOP
from maze_generator.mazes._random import random_below
from maze_generator.mazes._steps import Record

OUTSIDE = 16
Offsets = tuple[int, int, int, int]  # what to add to a cell's number to cross each side


@inlined
def offsets_for(cols: int) -> Offsets:
    return -(cols + 1), 1, cols + 1, -1


@inlined
def random_cell(rng: Buffer, cols: int, rows: int) -> int:
    row = random_below(rng, rows)
    return (row + 1) * (cols + 1) + random_below(rng, cols)


@inlined
def sides_facing(walls: Buffer, cell: int, stride: int, value: int) -> int:
    """The sum of the sides of `cell` whose neighbour holds `value`."""
    return (
        (TOP if walls[cell - stride] == value else 0)
        + (RIGHT if walls[cell + 1] == value else 0)
        + (BOTTOM if walls[cell + stride] == value else 0)
        + (LEFT if walls[cell - 1] == value else 0)
    )


@inlined
def visited_sides(walls: Buffer, cell: int, stride: int) -> int:
    """The sides of `cell` whose neighbour is already part of the maze."""
    unvisited = sides_facing(walls, cell, stride, CLOSED)
    return CLOSED - unvisited - sides_facing(walls, cell, stride, OUTSIDE)


_BIT = (TOP, RIGHT, BOTTOM, LEFT)
_FACING_BIT = (BOTTOM, LEFT, TOP, RIGHT)


@inlined
def carve(walls: Buffer, cell: int, side: int, offsets: Offsets, record: Record) -> int:
    """Remove a standing wall from both of its cells, and return the cell beyond."""
    other = cell + offsets[side]
    walls[cell] -= _BIT[side]
    walls[other] -= _FACING_BIT[side]
    if record is not None:
        record("carve", cell, other, 0)
    return other


@inlined
def build(walls: Buffer, cell: int, side: int, offsets: Offsets, record: Record) -> None:
    other = cell + offsets[side]
    walls[cell] |= _BIT[side]
    walls[other] |= _FACING_BIT[side]
    if record is not None:
        record("build", cell, other, 0)
