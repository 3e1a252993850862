"""Grid basics: positions, the four sides of a cell, size limits, and conversions of walls."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_generator.messages import say

Position = tuple[int, int]  # (col, row)
Walls = NDArray[np.uint8]  # [row, col]: the sum of the sides that have a wall
Mask = NDArray[np.bool_]

TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8
CLOSED = TOP | RIGHT | BOTTOM | LEFT

# The algorithms number the sides from 0 to 3, clockwise from the top: side n is the bit 1 << n.
NORTH, EAST, SOUTH, WEST = range(4)
MOVES = ((0, -1), (1, 0), (0, 1), (-1, 0))

MAX_CELLS = 25_000_000
MAX_SIDE = 1_000_000


def check_size(cols: int, rows: int) -> None:
    """Refuse a size before any memory is allocated for it."""
    if cols < 1 or rows < 1:
        raise ValueError(say("maze-too-small", cols=cols, rows=rows))
    if cols * rows > MAX_CELLS or max(cols, rows) > MAX_SIDE:
        raise ValueError(say("maze-too-big", cols=cols, rows=rows, cells=MAX_CELLS, side=MAX_SIDE))


def close_border(walls: Walls) -> None:
    """Put a wall all round, so that no move can leave the grid."""
    walls[0] |= TOP
    walls[:, -1] |= RIGHT
    walls[-1] |= BOTTOM
    walls[:, 0] |= LEFT


def checked_copy(walls: NDArray[Any]) -> Walls:
    """A copy of `walls` with a closed border. Raises if neighbours disagree about a wall."""
    if walls.min() < 0 or walls.max() > CLOSED:
        raise ValueError(say("walls-out-of-range"))
    copy = np.array(walls, dtype=np.uint8, order="C")
    close_border(copy)
    for here, there, side, facing, (right, down) in (
        (copy[:, :-1], copy[:, 1:], RIGHT, LEFT, MOVES[EAST]),
        (copy[:-1], copy[1:], BOTTOM, TOP, MOVES[SOUTH]),
    ):
        disagree = (here & side == 0) != (there & facing == 0)
        if disagree.any():
            col, row = first_true(disagree)
            raise ValueError(
                say("wall-on-one-side", cell=(col, row), other=(col + right, row + down))
            )
    return copy


def first_true(mask: Mask) -> Position:
    """The first true cell, in reading order."""
    row, col = divmod(int(mask.argmax()), mask.shape[1])
    return col, row


def true_cells(mask: Mask) -> list[Position]:
    """Every true cell, in reading order."""
    rows, cols = np.nonzero(mask)
    return list(zip(cols.tolist(), rows.tolist(), strict=True))


def to_wall_lines(walls: Walls) -> tuple[Mask, Mask]:
    """The walls as they are drawn: horizontal [rows + 1, cols], vertical [rows, cols + 1]."""
    horizontal = np.pad(walls[:-1] & BOTTOM != 0, ((1, 1), (0, 0)), constant_values=True)
    vertical = np.pad(walls[:, :-1] & RIGHT != 0, ((0, 0), (1, 1)), constant_values=True)
    return horizontal, vertical


def from_wall_lines(horizontal: Mask, vertical: Mask) -> Walls:
    """The reverse of `to_wall_lines`."""
    walls = np.zeros((vertical.shape[0], horizontal.shape[1]), np.uint8)
    sides = (horizontal[:-1], vertical[:, 1:], horizontal[1:], vertical[:, :-1])
    for side, present in enumerate(sides):
        walls |= present.astype(np.uint8) << side
    return walls


def to_blocks(walls: Walls) -> Mask:
    """[2 * rows + 1, 2 * cols + 1]: a block for each post and each wall."""
    blocks = np.ones((2 * walls.shape[0] + 1, 2 * walls.shape[1] + 1), bool)
    blocks[1::2, 1::2] = False
    blocks[::2, 1::2], blocks[1::2, ::2] = to_wall_lines(walls)
    return blocks


def true_runs(line: Mask) -> list[tuple[int, int]]:
    """Each stretch of true values, as (first index, index after the last)."""
    edges = np.flatnonzero(np.diff(line, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
