"""The tools that every generator shares: dice, neighbours, sets of cells, and a chisel.

Generators work on a flat grid with a FRAME round it, which spares them any test for the edge.
A row is `stride` = cols + 1 long, and cell (col, row) has the number (row + 1) * stride + col.
"""

from maze_generator.mazes._fast import Buffer, helper
from maze_generator.mazes._grid import BOTTOM, CLOSED, LEFT, RIGHT, TOP
from maze_generator.mazes._steps import Record

FRAME = 16
Offsets = tuple[int, int, int, int]  # what to add to a cell's number to cross each side

DICE_BITS = 48
_DICE_MASK = (1 << DICE_BITS) - 1


@helper
def roll(dice: Buffer, faces: int) -> int:
    """A random number from 0 to faces - 1.

    This is the formula of Java's Random. Written out, it gives the same maze for a seed in plain
    Python, when compiled, and in any later version of Python or NumPy.
    """
    state: int = ((dice[0] * 0x5DEECE66D & _DICE_MASK) + 11) & _DICE_MASK
    dice[0] = state
    return (state >> 16) * faces >> 32


def _sides_in(sides: int) -> list[int]:
    return [side for side in range(4) if sides >> side & 1] or [0]


# Twelve faces share out evenly among one, two, three or four sides.
_FACES = 12
_SIDE_ON_FACE = bytes(
    _sides_in(sides)[face % len(_sides_in(sides))] for sides in range(16) for face in range(_FACES)
)


@helper
def pick(dice: Buffer, sides: int) -> int:
    """One side, at random, out of a sum of sides such as TOP + LEFT."""
    face = roll(dice, _FACES) if sides & (sides - 1) else 0  # a single side needs no roll
    return _SIDE_ON_FACE[sides * _FACES + face]


@helper
def offsets_for(cols: int) -> Offsets:
    return -(cols + 1), 1, cols + 1, -1


@helper
def random_cell(dice: Buffer, cols: int, rows: int) -> int:
    row = roll(dice, rows)
    return (row + 1) * (cols + 1) + roll(dice, cols)


@helper
def sides_facing(walls: Buffer, cell: int, stride: int, value: int) -> int:
    """The sum of the sides of `cell` whose neighbour holds `value`."""
    return (
        (TOP if walls[cell - stride] == value else 0)
        + (RIGHT if walls[cell + 1] == value else 0)
        + (BOTTOM if walls[cell + stride] == value else 0)
        + (LEFT if walls[cell - 1] == value else 0)
    )


@helper
def visited_sides(walls: Buffer, cell: int, stride: int) -> int:
    """The sides of `cell` whose neighbour is already part of the maze."""
    fresh = sides_facing(walls, cell, stride, CLOSED)
    return CLOSED - fresh - sides_facing(walls, cell, stride, FRAME)


_BIT = (TOP, RIGHT, BOTTOM, LEFT)
_FACING_BIT = (BOTTOM, LEFT, TOP, RIGHT)


@helper
def carve(walls: Buffer, cell: int, side: int, offsets: Offsets, record: Record) -> int:
    """Take down a wall that stands, on both its faces, and return the cell beyond."""
    other = cell + offsets[side]
    walls[cell] -= _BIT[side]
    walls[other] -= _FACING_BIT[side]
    if record is not None:
        record("carve", cell, other, 0)
    return other


@helper
def build(walls: Buffer, cell: int, side: int, offsets: Offsets, record: Record) -> None:
    other = cell + offsets[side]
    walls[cell] |= _BIT[side]
    walls[other] |= _FACING_BIT[side]
    if record is not None:
        record("build", cell, other, 0)


# Union-find. sets[cell] is the cell's parent if it is above 0. Otherwise the cell is a root, and
# holds 1 - the size of its set. No parent is ever 0, since number 0 belongs to the frame.


@helper
def find(sets: Buffer, cell: int) -> int:
    """The root of a cell's set. The cells on the way then point straight at it."""
    root = cell
    while sets[root] > 0:
        root = sets[root]
    while cell != root:
        parent = sets[cell]
        sets[cell] = root
        cell = parent
    return root


@helper
def union(sets: Buffer, cell: int, other: int) -> bool:
    """Hang the smaller set under the bigger. False if the two cells were in one set already."""
    big, small = find(sets, cell), find(sets, other)
    if big == small:
        return False
    if sets[big] > sets[small]:
        big, small = small, big
    sets[big] += sets[small] - 1
    sets[small] = big
    return True
